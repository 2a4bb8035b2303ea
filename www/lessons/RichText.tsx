// A lesson's text: paragraphs, lists, **bold**, *italic*, `code` and $formulas$.
// It comes from strangers, so it only ever becomes text nodes and MathML, and has no links or pictures.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../engine";
import { inLanguage } from "../i18n";

/** A mark hugs its text, so that "$5 or $10" and "2 * 3 * 4" stay as they are. */
const MARKED =
  /(\$\$[^$]+\$\$|\$(?=\S)[^$]*[^\s$]\$(?!\d)|`[^`]+`|\*\*(?=\S)[^*]*[^\s*]\*\*|\*(?=[^\s*])[^*]*[^\s*]\*)/;
const ITEM = /^\s*(?:[-*]|(\d+)\.)\s+/;

/** Until the typesetter has come, or if it refuses, the formula shows as it was typed. */
function Formula({ source, isBlock }: { source: string; isBlock: boolean }) {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = place.current as HTMLSpanElement;
    element.textContent = source;
    const options = {
      displayMode: isBlock,
      throwOnError: true,
      trust: false,
      maxSize: [10, 100] as [number, number],
      maxExpand: 200,
    };
    import("temml")
      .then(({ default: temml }) => temml.render(source, element, options))
      .catch(() => (element.textContent = source));
  }, [source, isBlock]);
  return <span ref={place} class={isBlock ? "formula block" : "formula"} />;
}

function inline(text: string): ComponentChildren {
  return text.split(MARKED).map((piece, index) => {
    const inside = (marks: number) => piece.slice(marks, -marks);
    if (index % 2 === 0) return piece;
    if (piece.startsWith("$"))
      return <Formula key={piece + index} source={inside(piece[1] === "$" ? 2 : 1)} isBlock={piece[1] === "$"} />;
    if (piece.startsWith("`")) return <code key={index}>{inside(1)}</code>;
    return piece.startsWith("**") ? (
      <strong key={index}>{inline(inside(2))}</strong>
    ) : (
      <em key={index}>{inline(inside(1))}</em>
    );
  });
}

export const firstLine = (text: Text | undefined): string => inLanguage(text).trim().split("\n")[0] ?? "";

export const Inline = ({ text }: { text: Text | undefined }) => <span class="rich">{inline(inLanguage(text))}</span>;

export function RichText({ text }: { text: Text | undefined }) {
  const blocks: string[][] = [];
  for (const line of inLanguage(text).split(/\r?\n/)) {
    const last = blocks.at(-1);
    if (!line.trim()) blocks.push([]);
    else if (last && ITEM.test(last[0] ?? line) === ITEM.test(line)) last.push(line);
    else blocks.push([line]);
  }
  const block = (lines: string[], key: number) => {
    const item = ITEM.exec(lines[0] ?? "");
    const List = item?.[1] ? "ol" : "ul";
    if (!item) return lines.length > 0 && <p key={key}>{inline(lines.join("\n"))}</p>;
    return (
      <List key={key}>
        {lines.map((line, index) => (
          <li key={index}>{inline(line.replace(ITEM, ""))}</li>
        ))}
      </List>
    );
  };
  return <div class="rich">{blocks.map(block)}</div>;
}
