import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { trouble } from "../work/outbox";
import { Shelf } from "./Shelf";

/** No link or lesson hides it. It is also the lasting sign that work is not saved. */
export function ShelfButton() {
  const [isOpen, setOpen] = useState(false);
  const [open, close] = [() => setOpen(true), () => setOpen(false)];
  return (
    <>
      {trouble.value && (
        <button type="button" class="unsaved" aria-haspopup="dialog" onClick={open}>
          {t("Not saved")}
        </button>
      )}
      <IconButton icon="history" label={t("Earlier work")} onClick={open} />
      {isOpen && (
        <Dialog title={t("Earlier work")} onClose={close}>
          <Shelf onLeave={close} />
        </Dialog>
      )}
    </>
  );
}
