// What the workbook reader does not tell: which sheets hold a visible table, and which it would choke on.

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

function flawsOf(xml: Uint8Array | undefined): Omit<SheetOutline, "name"> {
  const flaws: Omit<SheetOutline, "name"> = {};
  let [cell, lastTag, rows, columns] = ["", "", 0, 0];
  let awaitsValue = false;
  const endCell = () => {
    if (awaitsValue) flaws.bareFormula ??= cell;
    awaitsValue = false;
  };
  let isText = false;
  walk(
    xml,
    (tag, { r = "", t }) => {
      lastTag = tag;
      // A formula may give an empty text.
      if (tag === "f") awaitsValue = !isText;
      if (tag !== "c") return;
      endCell();
      [cell, isText] = [r, t === "str"];
      const column = [...r.replace(/\d/g, "")].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
      [rows, columns] = [Math.max(rows, Number(r.replace(/\D/g, ""))), Math.max(columns, column)];
      if (rows * columns > MOST_CELLS) flaws.strayCell ??= cell;
    },
    () => {
      if (lastTag === "v") awaitsValue = false;
    },
  );
  endCell();
  return flaws;
}

export function outlineOf(workbook: ArrayBuffer): SheetOutline[] {
  let unpacked = 0;
  const files = unzipSync(new Uint8Array(workbook), {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) throw new Error("The workbook unpacks to too much.");
      return /workbook|worksheets/.test(name);
    },
  });
  const paths = new Map<string | undefined, string>();
  walk(files["xl/_rels/workbook.xml.rels"], (_, { Id, Type = "", Target = "" }) => {
    if (Type.endsWith("/worksheet")) paths.set(Id, `xl/${Target.replace(/^\/?xl\//, "")}`);
  });
  const sheets: SheetOutline[] = [];
  walk(files["xl/workbook.xml"], (tag, { name = "", id, state = "visible" }) => {
    const path = paths.get(id);
    if (tag === "sheet" && state === "visible" && path) sheets.push({ name, ...flawsOf(files[path]) });
  });
  return sheets;
}
