// Turns each visible sheet of a workbook into CSV, so that one reader serves for both.

import readWorkbook from "read-excel-file/web-worker";
import { outlineOf } from "./workbook-outline";

function written(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString();
  // A number has no thousands separator, and a fourth decimal keeps 1.125 from looking as if it had.
  return typeof cell === "number" ? String(cell).replace(/\.\d{3}$/, "$&0") : String(cell ?? "");
}

const quoted = (cell: unknown): string =>
  `"${written(cell)
    .replaceAll('"', '""')
    .replace(/[\r\n]+/g, " ")}"`;

self.onmessage = async ({ data: file }: MessageEvent<ArrayBuffer>) => {
  try {
    const outline = outlineOf(file);
    const options = { sheets: outline.filter(({ strayCell }) => !strayCell).map(({ name }) => name) };
    const contents = options.sheets.length > 0 ? await readWorkbook(file, options as object) : [];
    const textOf = (name: string) =>
      (contents.find(({ sheet }) => sheet === name)?.data ?? []).map((row) => row.map(quoted).join(",")).join("\n");
    const sheets = outline.map((sheet) => ({ ...sheet, text: textOf(sheet.name) }));
    postMessage(sheets.filter(({ text, strayCell }) => text || strayCell));
  } catch {
    postMessage(null);
  }
};
