// Turns each visible sheet of a workbook into CSV, so that one reader serves for both.

import readWorkbook from "read-excel-file/web-worker";
import { outlineOf } from "./workbook-outline";

function written(cell: unknown): string {
  if (cell instanceof Date)
    return cell
      .toISOString()
      .replace(/(T00:00:00)?\.000Z$/, "")
      .replace("T", " ");
  // A number has no thousands separator, and a fourth decimal keeps 1.125 from looking as if it had.
  return typeof cell === "number" ? String(cell).replace(/\.\d{3}$/, "$&0") : String(cell ?? "");
}

/** As the sheet shows it, and as its CSV would have it, so that both mean the same to a network. */
const asPercentage = (cell: unknown): unknown =>
  typeof cell === "number" ? `${written(Number((100 * cell).toPrecision(15)))}%` : cell;

const quoted = (cell: unknown): string =>
  `"${written(cell)
    .replaceAll('"', '""')
    .replace(/[\r\n]+/g, " ")}"`;

self.onmessage = async ({ data: file }: MessageEvent<ArrayBuffer>) => {
  try {
    const outline = outlineOf(file);
    const options = { sheets: outline.filter(({ strayCell }) => !strayCell).map(({ name }) => name) };
    const contents = options.sheets.length > 0 ? await readWorkbook(file, options as object) : [];
    const sheets = outline.map(({ percentages, ...sheet }) => {
      const rows: unknown[][] = contents.find((content) => content.sheet === sheet.name)?.data ?? [];
      for (const [row, column] of percentages) {
        if (rows[row]?.[column] !== undefined) rows[row][column] = asPercentage(rows[row][column]);
      }
      return { ...sheet, text: rows.map((row) => row.map(quoted).join(",")).join("\n") };
    });
    postMessage(sheets.filter(({ text, strayCell }) => text || strayCell));
  } catch {
    postMessage(null);
  }
};
