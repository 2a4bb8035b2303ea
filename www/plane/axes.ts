import { axisTicks, dateText, type Palette, type Viewport, yearsOf } from "../engine";
import { fontOf } from "../ui/canvas";

/** What an axis's numbers stand for, if not for themselves. */
type Meaning = string[] | "dates" | null | undefined;

/** Whole years where there are enough of them, and otherwise days, or times of day, at even gaps. */
function dateTicks(low: number, high: number, most: number) {
  if (high - low > most || low < 0 || high >= 10_000) return axisTicks(low, high, most);
  const hasTimes = high - low < most / 365;
  return Array.from({ length: most }, (_, index) => {
    const text = dateText(low + ((index + 0.5) / most) * (high - low))?.slice(0, hasTimes ? 16 : 10) ?? "";
    // The tick stands where its day or minute begins.
    return { share: ((yearsOf(text) ?? low) - low) / (high - low), label: text.slice(hasTimes ? 5 : 0) };
  });
}

/** A category's ticks are its names, or every few of them. */
function ticksOf([low, high]: [number, number], most: number, names: Meaning) {
  if (!names) return axisTicks(low, high, most);
  if (names === "dates") return dateTicks(low, high, most);
  const ticks = names.map((name, index) => ({ share: (index - low) / (high - low), label: name.slice(0, 14) }));
  const inView = ticks.filter(({ share }) => share >= 0 && share <= 1);
  return inView.filter((_, index) => index % Math.ceil(inView.length / Math.max(4, most)) === 0);
}

/** Ticks and names go inside the picture, so that the whole canvas is plane. */
export function drawAxes(
  pen: CanvasRenderingContext2D,
  side: number,
  { x, y }: Viewport,
  names: readonly string[],
  colors: Palette,
  meanings: Meaning[] = [],
): void {
  // A picture this small is only a glimpse.
  if (side < 130) return;
  const size = Math.max(11, side / 56);
  const label = (text: string, left: number, top: number) => {
    pen.strokeText(text, left, top, side / 2);
    pen.fillText(text, left, top, side / 2);
  };
  const tick = (left: number, top: number, width: number, height: number) => pen.fillRect(left, top, width, height);
  pen.save();
  Object.assign(pen, {
    font: fontOf(size),
    fillStyle: colors.ink,
    strokeStyle: colors.paper.replace(")", " / 0.55)"),
    lineWidth: 2.5,
    lineJoin: "round",
  });

  const longest = Math.max(3, ...ticksOf(x, 8, meanings[0]).map(({ label }) => label.length));
  Object.assign(pen, { textAlign: "center", textBaseline: "bottom" });
  for (const { share, label: text } of ticksOf(
    x,
    Math.min(9, Math.floor(side / (size * 0.75 * longest + 18))),
    meanings[0],
  )) {
    const left = share * side;
    tick(left - 0.5, side - 4, 1, 4);
    if (Math.min(left, side - left) > 0.33 * size * text.length + 4) label(text, left, side - 6);
  }
  Object.assign(pen, { textAlign: "left", textBaseline: "middle" });
  for (const { share, label: text } of ticksOf(y, Math.min(9, Math.floor(side / 45)), meanings[1])) {
    const top = (1 - share) * side;
    tick(0, top - 0.5, 4, 1);
    if (top > 2.4 * size && top < side - 2.2 * size) label(text, 7, top);
  }
  pen.font = fontOf(size + 1, 600);
  label(`↑ ${names[1]}`, 7, size + 1);
  pen.textAlign = "right";
  label(`${names[0]} →`, side - 7, side - 2.4 * size);
  pen.restore();
}
