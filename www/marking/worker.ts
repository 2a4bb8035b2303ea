// Unpacks a class's files, and marks them.

import { unzipSync } from "fflate";
import {
  type Generator,
  Gradebook,
  handInsIn,
  initSync,
  lessonOf,
  loadDigits,
  type Sheet,
} from "../../pkg/backprop_playground.js";
import { MOST_BYTES, MOST_FILES, TOO_MUCH } from "./limits";

export interface Packed {
  name: string;
  bytes: ArrayBuffer;
}

export interface Paper {
  name: string;
  text: string;
  /** The id of the lesson, if it is a hand-in. */
  lessonId?: string;
  edition?: string;
}

export type Task = { files: Packed[] } | { lesson: string; papers: Paper[]; digits: [Generator, Uint8Array][] };
export type Request = Task & { module: WebAssembly.Module };
export interface Marks {
  sheet: Sheet;
  csv: string;
}
export type Reply = { result: Paper[] | Marks } | { message: string; cause: unknown };

/** What operating systems leave in folders. */
const isLitter = (name: string): boolean => /(^|\/)(\.|__MACOSX|Thumbs\.db$|desktop\.ini$)|\/$/.test(name);

function unpack(files: Packed[]): Paper[] {
  let [count, total] = [0, 0];
  const read = (name: string, bytes: Uint8Array, depth: number): Paper[] => {
    if (!/\.zip$/i.test(name) || depth > 1)
      return handInsIn(new TextDecoder().decode(bytes)).map((text) => {
        const [lessonId, edition] = lessonOf(text) ?? [];
        return { name, text, lessonId, edition };
      });
    let inside: Record<string, Uint8Array> = {};
    try {
      inside = unzipSync(bytes, {
        filter(file) {
          [count, total] = [count + 1, total + file.originalSize];
          return count <= MOST_FILES && total <= MOST_BYTES && !isLitter(file.name);
        },
      });
    } catch {
      // It gets a row that says that it is no hand-in.
      return [{ name, text: "" }];
    }
    if (count > MOST_FILES || total > MOST_BYTES) throw new Error(TOO_MUCH);
    return Object.entries(inside).flatMap(([name, bytes]) => read(name, bytes, depth + 1));
  };
  return files.filter(({ name }) => !isLitter(name)).flatMap(({ name, bytes }) => read(name, new Uint8Array(bytes), 0));
}

function mark(lesson: string, papers: Paper[]): Marks {
  const gradebook = new Gradebook(lesson);
  for (const { name, text } of papers) gradebook.add(name, text);
  return { sheet: gradebook.sheet(), csv: gradebook.csv() };
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    initSync({ module: data.module });
    for (const digits of "digits" in data ? data.digits : []) loadDigits(...digits);
    postMessage({ result: "files" in data ? unpack(data.files) : mark(data.lesson, data.papers) } satisfies Reply);
  } catch (error) {
    const { message, cause } = error as Error;
    postMessage({ message, cause } satisfies Reply);
  }
};
