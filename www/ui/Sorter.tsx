import { t } from "../i18n";

/** A column's heading. `sign` is 1 or −1 if the table is sorted by it, and otherwise 0. */
export function Sorter({ name, sign, onClick }: { name: string; sign: number; onClick: () => void }) {
  return (
    <button type="button" class="sorter" aria-label={t("Sort by {name}", { name })} onClick={onClick}>
      {name} {sign !== 0 && (sign < 0 ? "↓" : "↑")}
    </button>
  );
}
