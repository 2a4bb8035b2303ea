import "./dialogs.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Icon";
import { Notices } from "./Notices";

/** Notices move into a dialog, or its backdrop would dim them. */
export const openDialogs = signal(0);

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    openDialogs.value++;
    return () => void openDialogs.value--;
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} closedby="any">
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={() => dialog.current?.close()} />
      </div>
      {children}
      {openDialogs.value > 0 && <Notices />}
    </dialog>
  );
}
