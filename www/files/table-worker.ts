// Holds one table, and answers each choice of columns with a preview. A large table would freeze the page.

import { type Arrays, initSync, type Preview, type Selection, TableDraft } from "../../pkg/backprop_playground.js";

export type Request = { module: WebAssembly.Module; text: string } | { selection: Selection };
export interface Draft {
  preview: Preview;
  points: Float64Array;
  testPoints: Float64Array | undefined;
  pictures: Arrays | undefined;
}
/** Not every browser would carry an error's cause across. */
export type Reply = Draft | { message: string; cause: unknown };

let table: TableDraft;

function answer(request: Request): Reply {
  try {
    if ("text" in request) {
      initSync({ module: request.module });
      table = new TableDraft(request.text);
    }
    return {
      preview: table.preview("selection" in request ? request.selection : {}),
      points: table.points(),
      testPoints: table.testPoints(),
      pictures: table.pictures(),
    };
  } catch (error) {
    const { message, cause } = error as Error;
    return { message, cause };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => postMessage(answer(data));
