import { useEffect, useRef } from "preact/hooks";
import { paintMarker } from "../engine";
import { dark } from "../state/ui";

/** The plane's own marker. Index 8 is a grey circle, for legends. */
export function Marker({
  index = 8,
  test = false,
  wrong = false,
}: {
  index?: number;
  test?: boolean;
  wrong?: boolean;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = dark.value;
  useEffect(() => {
    if (canvas.current) paintMarker(canvas.current, index, test, wrong, isDark);
  }, [index, test, wrong, isDark]);
  return <canvas ref={canvas} class="marker" />;
}
