// A stored piece's picture and score. They are made when its row comes into view, so that saving need not wait for them.

import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Score, Session, Split } from "../engine";
import { withDigits } from "../pictures/digits";
import { paintOverview } from "../plane/overview";
import { rescueFrom } from "../state/rescue";
import { inSlices } from "../state/slices";
import { dark } from "../state/ui";
import { fitted, scratchCanvas } from "../ui/canvas";

const SIZE = { width: 64, height: 64, scale: 2 };
/** Points are drawn on a larger picture and shrunk, or they would cover everything. */
const POINTS_SIDE = 256;

type Scores = Split<Score | null>;

const points = scratchCanvas();
let queue: Promise<unknown> = Promise.resolve();

type Open = () => Promise<Session | undefined>;

async function preview(open: Open, canvas: HTMLCanvasElement): Promise<Scores | undefined> {
  const session = canvas.isConnected && (await withDigits(open));
  if (!session) return undefined;
  const rendering = session.renderOverview(SIZE.width, dark.peek());
  await inSlices((deadline) => rendering.run(deadline));
  fitted(canvas, SIZE);
  session.paintPoints(points, session.fittingViewport(), POINTS_SIDE, dark.peek());
  const pen = Object.assign(paintOverview(canvas, SIZE, rendering), { imageSmoothingQuality: "high" });
  pen.drawImage(points, 0, 0, SIZE.width, SIZE.height);
  const { findings } = await inSlices((deadline) => session.report(deadline));
  rendering.free();
  session.free();
  return findings.scores;
}

export function usePreview(
  canvas: RefObject<HTMLCanvasElement | null>,
  version: unknown,
  open: Open,
): Scores | undefined {
  const [scores, setScores] = useState<Scores>();
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // A damaged piece says what is wrong when it is opened.
      queue = queue.then(() => preview(open, element)).then(setScores, rescueFrom);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [version]);
  return scores;
}
