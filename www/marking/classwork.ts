// The hand-ins that are being marked. They stay in memory only: the files are the record.

import { computed, signal } from "@preact/signals";
import { compiledModule, editionOf, type Lesson, studentsCopy, tidyDraft } from "../engine";
import { explain, t } from "../i18n";
import { course } from "../lessons/course";
import { digitFiles, withDigits } from "../pictures/digits";
import { sessionsOpened } from "../state/store";
import * as shelf from "../work/shelf";
import { MOST_BYTES, MOST_FILES, TOO_MUCH } from "./limits";
import type { Marks, Paper, Reply, Request, Task } from "./worker";
import MarkingWorker from "./worker?worker&inline";

export const isMarking = signal(false);
export const isWorking = signal(false);
export const problem = signal<string | undefined>(undefined);
/** The sheet has a row for each paper. */
export const marks = signal<(Marks & { lesson: Lesson; papers: Paper[] }) | undefined>(undefined);

/** The count of opened sessions at which a student's work was last opened. */
export const handInOpenedAt = signal<number | undefined>(undefined);
export const showsHandIn = computed(() => marks.value !== undefined && handInOpenedAt.value === sessionsOpened.value);

let papers: Paper[] = [];
/** The lesson files that came with them, the latest first. */
let brought: Lesson[] = [];
let queue = Promise.resolve();

function onWorker<Result extends Paper[] | Marks>(task: Task): Promise<Result> {
  const worker = new MarkingWorker();
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "result" in data ? resolve(data.result as Result) : reject(new Error(data.message, { cause: data.cause }));
    worker.onerror = () => reject(new Error(t("A background worker could not start.")));
    worker.postMessage({ ...task, module: compiledModule } satisfies Request);
  }).finally(() => worker.terminate());
}

const hasAnswers = ({ marked, steps }: Lesson): boolean =>
  !marked ||
  steps.some(({ question }) => question && "answer" in question) ||
  steps.every(({ question }) => !question || question.kind === "text");

/** The lesson that most of the papers are for, as it was when they got it. A teacher's copy comes before a students' one. */
async function findLesson(): Promise<Lesson | undefined> {
  const drafts = await Promise.all(
    (await shelf.labels()).filter(({ isDraft }) => isDraft).map(({ id }) => shelf.read(id)),
  );
  const known: Lesson[] = [
    ...brought,
    ...drafts.flatMap((entry) => (entry ? JSON.parse(entry.document) : [])),
    ...course.values(),
  ];
  const handIns = papers.filter(({ lessonId }) => lessonId);
  const likes = (paper: Paper) =>
    handIns.filter((it) => it.lessonId === paper.lessonId && it.edition === paper.edition);
  const [commonest] = handIns.map(likes).sort((a, b) => b.length - a.length)[0] ?? [];
  const editions = known.filter(({ id }) => id === commonest?.lessonId);
  const copies = editions.filter((lesson) => editionOf(JSON.stringify(lesson)) === commonest?.edition);
  return copies.find(hasAnswers) ?? copies[0] ?? editions[0];
}

function asLesson({ text }: Paper): Lesson[] {
  try {
    return [JSON.parse(tidyDraft(text))];
  } catch {
    return [];
  }
}

async function read(files: File[]): Promise<void> {
  if (files.length > MOST_FILES || files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(TOO_MUCH);
  const packed = files.map(async (file) => ({
    name: file.webkitRelativePath || file.name,
    bytes: await file.arrayBuffer().catch(() => new ArrayBuffer(0)),
  }));
  const earlier = new Set(papers.map(({ name, text }) => name + text));
  for (const paper of await onWorker<Paper[]>({ files: await Promise.all(packed) })) {
    const lessons = paper.lessonId ? [] : asLesson(paper);
    brought = [...lessons, ...brought];
    // The same file again is no second hand-in.
    if (lessons.length === 0 && !earlier.has(paper.name + paper.text)) papers = [...papers, paper];
  }
}

async function mark(): Promise<void> {
  const lesson = await findLesson();
  if (!papers.some(({ lessonId }) => lessonId)) throw new Error(t("There is no hand-in among these files yet."));
  if (!lesson)
    throw new Error(
      t("This browser does not have the lesson that these hand-ins are for. Add your own copy of its file."),
    );
  const text = JSON.stringify(lesson);
  await withDigits(() => studentsCopy(text));
  marks.value = { ...(await onWorker<Marks>({ lesson: text, papers, digits: [...digitFiles] })), lesson, papers };
  if (!hasAnswers(lesson))
    throw new Error(
      t("This copy of the lesson has no right answers, so only its goals are marked. Add your own copy."),
    );
}

export function addFiles(files: File[]): Promise<void> {
  isMarking.value = true;
  queue = queue.then(async () => {
    [isWorking.value, problem.value] = [true, undefined];
    await read(files)
      .then(mark)
      .catch((error) => {
        const limits = { files: MOST_FILES, megabytes: MOST_BYTES >> 20 };
        problem.value =
          error?.message === TOO_MUCH
            ? t("At most {files} files and {megabytes} MB can be marked at once.", limits)
            : explain(error);
      });
    isWorking.value = false;
  });
  return queue;
}

// A pasted text has no file to come back from.
addEventListener(
  "beforeunload",
  (event) => papers.some(({ name }) => name === t("Pasted text")) && event.preventDefault(),
);

export function forgetClass(): void {
  [papers, brought, marks.value, problem.value] = [[], [], undefined, undefined];
}
