import { t } from "../i18n";
import { send, summary } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Marker } from "../ui/Marker";

export function ClassesDialog({ onClose }: { onClose: () => void }) {
  const { classes } = summary.value;
  const rename = (index: number, input: HTMLInputElement) => {
    send({ renameClass: { class: index, name: input.value } });
    input.value = summary.peek().classes[index] ?? "";
  };
  return (
    <Dialog title={t("Classes")} onClose={onClose}>
      {classes.map((name, index) => (
        <div key={`${index} ${classes.length}`} class="row">
          <Marker index={index} />
          <input
            type="text"
            class="grow"
            aria-label={t("Name of class {number}", { number: index + 1 })}
            maxLength={60}
            defaultValue={name}
            onChange={({ currentTarget }) => rename(index, currentTarget)}
          />
          <IconButton
            icon="trash"
            label={t("Remove “{name}” and its points", { name })}
            disabled={classes.length <= 2}
            onClick={() => send({ removeClass: index })}
          />
        </div>
      ))}
      <p class="caption">
        {t("Removing a class starts the network again, and can be undone. Two classes always stay.")}
      </p>
    </Dialog>
  );
}
