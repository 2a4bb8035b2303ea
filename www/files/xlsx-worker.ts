// Turns each sheet of a workbook into CSV, so that one reader serves for both.

import readWorkbook from "read-excel-file/web-worker";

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
    const sheets = (await readWorkbook(file)).filter(({ data }) => data.length > 0);
    postMessage(
      sheets.map(({ sheet, data }) => ({ name: sheet, text: data.map((row) => row.map(quoted).join(",")).join("\n") })),
    );
  } catch {
    postMessage(null);
  }
};
