// The ways in: the address, a dropped or chosen file, and pasted text.

import { signal } from "@preact/signals";
import { type Experiment, Session } from "../engine";
import { download } from "../files/download";
import { t } from "../i18n";
import { notify, sayDownloadFailed } from "./notices";
import { rescue } from "./rescue";
import { choices, complain, switchTo } from "./store";
import { leaveAddress, openSnapshot, replaceWork, resumeWork, switchWork } from "./work";

const lessonIn = (hash: string): string | undefined => /^#lesson=([\w-]+)$/.exec(hash)?.[1];

/** A table that is waiting in the import preview. */
export const incomingTable = signal<File | undefined>(undefined);

export function openExperiment(experiment: Experiment): void {
  replaceWork(() => switchTo(new Session(experiment)));
}

export async function openLesson(name: string): Promise<void> {
  const library = await import("../lessons/library").catch(sayDownloadFailed);
  await library?.startLesson(name).catch(complain);
}

async function openLink(url: string): Promise<boolean> {
  const hash = url.includes("#") ? url.slice(url.indexOf("#")).trim() : "";
  const lesson = lessonIn(hash);
  // Not awaited: the lessons' code waits for the page to start, which may be waiting for this.
  if (lesson) void openLesson(lesson);
  // Browsers cut or refuse very long addresses.
  return (
    lesson !== undefined ||
    switchWork(() => switchTo(Session.fromLink(url)), {
      isSlow: hash.length > 2e5,
      hash: hash.length < 1e6 ? hash : "",
    })
  );
}

export async function openFile(file: File): Promise<void> {
  if (file.size > choices.maxMegabytes * 2 ** 20) {
    return notify(t("The file is larger than the limit of {limit} MB.", { limit: choices.maxMegabytes }), "alert");
  }
  try {
    if (/^\s*\{/.test(await file.slice(0, 100).text())) await openSnapshot({ saved: await file.text(), own: true });
    else incomingTable.value = file;
  } catch (error) {
    complain(error);
  }
}

/** A link, a saved playground or a table. */
export function openText(text: string): void {
  if (/^\s*(https?:\/\/|file:\/\/|[\w.-]+\/|#\w+=)\S*\s*$|#v\d+=/.test(text.slice(0, 5000))) void openLink(text);
  else if (text.trim()) void openFile(new File([text], t("Pasted text"), { type: "text/plain;charset=utf-8" }));
}

/** Decides what a freshly loaded page shows. */
export async function openFirstWork(): Promise<void> {
  if (rescue?.repeated) {
    if (rescue.snapshot) download("rescued.playground.json", rescue.snapshot.saved);
    notify(
      t("The engine failed twice on this work, so it was downloaded as a file and the page started afresh."),
      "alert",
    );
  } else if (rescue) {
    await (rescue.snapshot ? openSnapshot(rescue.snapshot) : resumeWork());
    notify(t("The engine hit an internal error. The page was restarted and your work restored."), "alert");
  } else if (!(await resumeWork()) && location.hash.length > 1 && !(await openLink(location.href))) {
    leaveAddress();
    await resumeWork();
  }
}

export function listenForArrivals(): void {
  addEventListener("hashchange", () => location.hash.length > 1 && openLink(location.href));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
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
