// The ways in besides the address: a dropped or chosen file, and pasted text.

import { signal } from "@preact/signals";
import { Attempt, Session } from "../engine";
import { t } from "../i18n";
import { addFiles, isMarking } from "../marking/classwork";
import { droppedFiles } from "../marking/dropped";
import { whileBusy } from "../state/busy";
import { notify } from "../state/notices";
import { choices, complain } from "../state/store";
import { restore } from "./backup";
import { openWork } from "./navigation";
import { fresh, fromAddress, fromTeacher } from "./sources";

/** A table that is waiting in the import preview. */
export const incomingTable = signal<File | undefined>(undefined);

/** Opens work that came from a file. */
export const openPrivate = (make: () => Session, isSlow: boolean): Promise<boolean> =>
  openWork(async () => fresh(await whileBusy(isSlow, make), { isPrivate: true }));

async function restoreShelf(text: string): Promise<void> {
  const count = await whileBusy(true, () => restore(text));
  notify(
    count > 0 ? t("Pieces added to Earlier work: {count}.", { count }) : t("Earlier work has all of this already."),
  );
}

export async function openFile(file: File): Promise<void> {
  if (file.size > choices.maxMegabytes * 2 ** 20) {
    notify(t("The file is larger than the limit of {limit} MB.", { limit: choices.maxMegabytes }), "alert");
    return;
  }
  try {
    const start = await file.slice(0, 100).text();
    const text = /^\s*\{/.test(start) ? await file.text() : undefined;
    if (
      start.includes("backprop-playground-hand-in") ||
      start.includes("backprop-hand-in:") ||
      /\.zip$/i.test(file.name)
    )
      await addFiles([file]);
    else if (text === undefined) incomingTable.value = file;
    else if (start.includes('"backprop-playground-lesson"')) await openWork(() => fromTeacher(new Attempt(text)));
    else if (start.includes('"backprop-playground-shelf"')) await restoreShelf(text);
    else await openPrivate(() => Session.load(text), text.length > 5e5);
  } catch (error) {
    complain(error);
  }
}

/** Where one of our links, or one of TensorFlow Playground's, begins to hold something. */
const HASH = /#(v\d+|steps|lesson)=|#\S{0,1000}?\b(networkShape|dataset|activation|problem)=/;

/** A link, alone or in a sentence, a saved playground or a table. */
export function openText(text: string): void {
  const hashAt = /^\s*\{/.test(text) ? -1 : text.slice(0, 5000).search(HASH);
  if (text.includes("backprop-hand-in:")) void addFiles([new File([text], t("Pasted text"))]);
  else if (hashAt >= 0) void openWork(() => fromAddress(text.slice(hashAt)));
  else if (/^\s*(https?:\/\/|file:\/\/|[\w.-]+\/|#\w+=)\S*\s*$/.test(text.slice(0, 5000)))
    void openWork(() => fromAddress(text));
  else if (text.trim()) void openFile(new File([text], t("Pasted text"), { type: "text/plain;charset=utf-8" }));
}

export function listenForArrivals(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const isMany =
      event.dataTransfer &&
      (event.dataTransfer.files.length > 1 || event.dataTransfer.items?.[0]?.webkitGetAsEntry()?.isDirectory);
    if (event.dataTransfer && (isMarking.peek() || isMany)) droppedFiles(event.dataTransfer).then(addFiles, complain);
    else void openFile(file);
  });
  addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.matches("input[type=text], input[type=number], textarea"))
      return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (text) openText(text);
    else if (file) void openFile(file);
  });
}
