// What the workbook reader does not tell: which sheets hold a visible table, which it would choke on, and which
// cells are shown as percentages.

import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";

/** The reader makes room for every cell up to the furthest one. */
const MOST_CELLS = 20_000_000;
const MOST_UNPACKED_BYTES = 400 << 20;

export interface SheetOutline {
  name: string;
  /** The furthest cell, if it is too far to read up to. */
  strayCell?: string;
  /** The first formula that was saved without its value. */
  bareFormula?: string;
}

/** A row and a column, counted from 0. */
type Place = [number, number];
type Survey = Omit<SheetOutline, "name"> & { percentages: Place[] };
type Attributes = Record<string, string>;

function walk(
  xml: Uint8Array | undefined,
  onTag: (tag: string, attributes: Attributes) => void,
  onText?: () => void,
): void {
  const parser = new Parser();
  parser.on("openTag", (tag, attributes, decode) => {
    const decoded = Object.entries(attributes()).map(([name, value]) => [name.replace(/^.*:/, ""), decode(value)]);
    onTag(tag.replace(/^.*:/, ""), Object.fromEntries(decoded));
  });
  if (onText) parser.on("text", onText);
  parser.parse(strFromU8(xml ?? new Uint8Array()));
}

/** For each style that a cell can have, whether it shows a number as a percentage. */
function percentStyles(xml: Uint8Array | undefined): boolean[] {
  // These two formats are built in.
  const formats = new Set(["9", "10"]);
  const styles: string[] = [];
  let isOfCells = false;
  walk(xml, (tag, { numFmtId = "", formatCode = "" }) => {
    // A quoted or escaped sign is only a decoration.
    if (tag === "numFmt" && !isOfCells && formatCode.replace(/"[^"]*"|\\./g, "").includes("%")) formats.add(numFmtId);
    if (tag === "xf" && isOfCells) styles.push(numFmtId);
    isOfCells ||= tag === "cellXfs";
  });
  return styles.map((format) => formats.has(format));
}

function survey(xml: Uint8Array | undefined, isPercent: boolean[]): Survey {
  const found: Survey = { percentages: [] };
  let [cell, lastTag, rows, columns] = ["", "", 0, 0];
  let awaitsValue = false;
  const endCell = () => {
    if (awaitsValue) found.bareFormula ??= cell;
    awaitsValue = false;
  };
  let isText = false;
  walk(
    xml,
    (tag, { r = "", s = "0", t }) => {
      lastTag = tag;
      // A formula may give an empty text.
      if (tag === "f") awaitsValue = !isText;
      if (tag !== "c") return;
      endCell();
      [cell, isText] = [r, t === "str"];
      const column = [...r.replace(/\d/g, "")].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
      const row = Number(r.replace(/\D/g, ""));
      if (isPercent[Number(s)]) found.percentages.push([row - 1, column - 1]);
      [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
      if (rows * columns > MOST_CELLS) found.strayCell ??= cell;
    },
    () => {
      if (lastTag === "v") awaitsValue = false;
    },
  );
  endCell();
  return found;
}

export function outlineOf(workbook: ArrayBuffer): (SheetOutline & Survey)[] {
  let unpacked = 0;
  const files = unzipSync(new Uint8Array(workbook), {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) throw new Error("The workbook unpacks to too much.");
      return /workbook|worksheets|styles/.test(name);
    },
  });
  const paths = new Map<string | undefined, string>();
  walk(files["xl/_rels/workbook.xml.rels"], (_, { Id, Type = "", Target = "" }) => {
    if (Type.endsWith("/worksheet")) paths.set(Id, `xl/${Target.replace(/^\/?xl\//, "")}`);
  });
  const isPercent = percentStyles(files["xl/styles.xml"]);
  const sheets: (SheetOutline & Survey)[] = [];
  walk(files["xl/workbook.xml"], (tag, { name = "", id, state = "visible" }) => {
    const path = paths.get(id);
    if (tag === "sheet" && state === "visible" && path) sheets.push({ name, ...survey(files[path], isPercent) });
  });
  return sheets;
}
