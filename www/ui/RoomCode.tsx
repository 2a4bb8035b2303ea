import { encode } from "uqr";
import { t } from "../i18n";

/** A denser code than this cannot be scanned from across a room. */
export const LONGEST_QR_LINK = 1200;

export function RoomCode({ link }: { link: string }) {
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
      <path d={squares.join("")} />
    </svg>
  );
}
