import { useLayoutEffect, useRef } from "preact/hooks";
import { session } from "../state/store";
import { dark } from "../state/ui";

/** A picture, enlarged to its box. */
export function Pixels({ pixels, label }: { pixels: Uint8Array | undefined; label?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = dark.value;
  useLayoutEffect(() => {
    if (canvas.current && pixels) session.paintPixels(canvas.current, pixels, isDark);
  }, [pixels, isDark]);
  return <canvas ref={canvas} class="pixels" role={label ? "img" : undefined} aria-label={label} />;
}
