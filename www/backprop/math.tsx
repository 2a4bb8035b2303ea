// Small builders for MathML.

import { type ComponentChildren, h } from "preact";
import { pretty } from "../i18n/describe";

export type Formula = ComponentChildren;

/** A name, what it is in symbols and then in numbers, and its value. Each formula in a list may begin a new line. */
export interface Equation {
  name: Formula;
  symbols: Formula[];
  numbers: Formula[];
  /** A matrix has none: it is the last of the numbers. */
  value?: number;
  note?: Formula;
}

/** What 32 bits hold, and so enough for a calculator to agree. */
const DIGITS = 6;

/** A letter with its indices. With `of`, it is that function applied to the letter. */
export interface Name {
  base: string;
  sub?: string;
  sup?: string;
  of?: string;
}

// Preact's types lack `form`, and it would drop an attribute whose value is the boolean false.
/** Spaced as an operator between two terms, even where it begins a piece of a line. */
export const op = (sign: string): Formula => h("mo", { form: "infix" }, sign);
const bracket = (sign: string): Formula => h("mo", { stretchy: "false" }, sign);
export const equals = (...parts: Formula[]): Formula => [op("="), ...parts];
export const word = (text: string): Formula => <mtext>{text}</mtext>;
export const row = (...parts: Formula[]): Formula => <mrow>{parts}</mrow>;
export const bracketed = (...parts: Formula[]): Formula => row(bracket("("), parts, bracket(")"));
export const call = (name: string, argument: Formula): Formula =>
  row(<mi mathvariant="normal">{name}</mi>, bracketed(argument));
export const fraction = (above: Formula, below: Formula): Formula => <mfrac>{[row(above), row(below)]}</mfrac>;
export const power = (base: Formula, exponent: Formula): Formula => <msup>{[row(base), row(exponent)]}</msup>;
export const squared = (base: Formula): Formula => power(base, <mn>2</mn>);
export const root = (square: Formula): Formula => <msqrt>{square}</msqrt>;
export const minus = (left: Formula, right: Formula): Formula => row(left, op("−"), right);
export const partial = (of: Formula, by: Formula): Formula => fraction([word("∂"), of], [word("∂"), by]);
export const joined = (sign: string, parts: Formula[]): Formula[] =>
  parts.flatMap((part, index) => (index > 0 ? [op(sign), part] : [part]));

export const number = (value: number | undefined, digits = DIGITS): Formula => <mn>{pretty(value, digits)}</mn>;
/** A number in a product, where a negative one needs brackets. */
export const factor = (value: number | undefined): Formula =>
  (value ?? 0) < 0 ? bracketed(number(value)) : number(value);
export const product = (...values: (number | undefined)[]): Formula => row(...joined("×", values.map(factor)));
export const result = (value: number | undefined): Formula => [
  op("="),
  <mn key="result" class="result">
    {pretty(value, DIGITS)}
  </mn>,
];

export function symbol({ base, sub, sup, of }: Name): Formula {
  const parts = [<mi key="base">{base}</mi>, sub && <mn key="sub">{sub}</mn>, sup && <mn key="sup">{sup}</mn>];
  const letter = sub && sup ? <msubsup>{parts}</msubsup> : sub ? <msub>{parts}</msub> : parts[0];
  return of ? call(of, letter) : letter;
}

/** The rows and columns of a matrix that are written out. */
const MOST_SHOWN = 3;

export function matrix(
  rows: number,
  columns: number,
  valueAt: (row: number, column: number) => number | undefined,
): Formula {
  const places = (count: number) =>
    count <= MOST_SHOWN + 1 ? [...Array(count).keys()] : [...Array(MOST_SHOWN).keys(), -1];
  const cell = (row: number, column: number) =>
    row < 0 ? op(column < 0 ? "⋱" : "⋮") : column < 0 ? op("⋯") : number(valueAt(row, column), 4);
  return (
    <mtable>
      {places(rows).map((row) => (
        <mtr key={row}>
          {places(columns).map((column) => (
            <mtd key={column}>{cell(row, column)}</mtd>
          ))}
        </mtr>
      ))}
    </mtable>
  );
}

/** The pieces of "= a + b + …". A long sum shows its first terms and its last. */
export function sumPieces(count: number, term: (index: number) => Formula, most = 9): Formula[] {
  const indices = count <= most ? [...Array(count).keys()] : [0, 1, 2, -1, count - 1];
  return indices.map((index, place) => [op(place === 0 ? "=" : "+"), index < 0 ? op("⋯") : term(index)]);
}
