// From a file to the text of its tables.

import { downloaded, t } from "../i18n";
import type { SheetOutline } from "./workbook-outline";

export interface Sheet extends SheetOutline {
  text: string;
}

/** Why a sheet cannot be read as it stands. */
export function flawOf({ strayCell, bareFormula }: Sheet): Error | undefined {
  if (strayCell)
    return new Error(
      t("The sheet reaches as far as cell {cell}, which is too far. Delete what lies beyond the table.", {
        cell: strayCell,
      }),
    );
  if (bareFormula)
    return new Error(
      t(
        "The formula in cell {cell} was saved without its value. Open the workbook in a spreadsheet, and save it again.",
        { cell: bareFormula },
      ),
    );
}

/** A small workbook can unpack to any size, so reading one is given up after this many milliseconds. */
const PATIENCE = 20_000;

export const isWorkbook = (file: File): boolean => /\.xls[xm]$/i.test(file.name);

async function readWorkbook(file: File): Promise<Sheet[]> {
  const worker = new (await downloaded(import("./xlsx-worker?worker&inline"))).default();
  // From disk, a WebKit worker cannot read a File.
  const bytes = await file.arrayBuffer();
  const sheets = await new Promise<Sheet[] | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    setTimeout(() => resolve(null), PATIENCE);
    worker.postMessage(bytes);
  });
  worker.terminate();
  if (!sheets)
    throw new Error(t("This workbook is damaged, locked or too large to read. Save its sheet as CSV and open that."));
  return sheets;
}

export function readSheets(file: File, encoding: string): Promise<Sheet[]> {
  if (isWorkbook(file)) return readWorkbook(file);
  const other = /\.(xls|ods|numbers|parquet|sav|mat|npy)$/i.exec(file.name)?.[0];
  if (other)
    return Promise.reject(
      new Error(
        t("This is a {format} file, which cannot be read here. Save it as CSV with one point in each row.", {
          format: other,
        }),
      ),
    );
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([{ name: file.name, text: reader.result as string }]);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
