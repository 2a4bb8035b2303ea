// Turns each sheet of a workbook into CSV, so that one reader serves for both.

import readWorkbook from "read-excel-file/web-worker";

const quoted = (cell: unknown): string =>
  `"${(cell instanceof Date ? cell.toISOString() : String(cell ?? "")).replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"`;

self.onmessage = async ({ data: file }: MessageEvent<File>) => {
  try {
    const sheets = (await readWorkbook(file)).filter(({ data }) => data.length > 0);
    postMessage(
      sheets.map(({ sheet, data }) => ({ name: sheet, text: data.map((row) => row.map(quoted).join(",")).join("\n") })),
    );
  } catch {
    postMessage(null);
  }
};
