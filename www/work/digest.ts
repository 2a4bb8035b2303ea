/** A 32-bit digest of a text. Version 1 autosaves hold some, so it must not change. */
export function digest(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 16_777_619) + text.charCodeAt(at)) >>> 0;
  return sum;
}
