// The landscape's canvas, and what a pointer or the arrow keys do on it.

import { useRef, useState } from "preact/hooks";
import { type LandscapeLegend, positionIn, type Routes } from "../engine";
import { t } from "../i18n";
import { currentDrag } from "../state/drag";
import { useView } from "../state/loop";
import { send, shows } from "../state/store";
import { pause } from "../state/transport";
import { dark } from "../state/ui";
import { fitted, useSize } from "../ui/canvas";
import { LandscapePainter } from "./painter";
import { camera, compares, dropAt, look } from "./state";
import type { Survey } from "./useLandscape";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function startAt({ weights }: LandscapeLegend, position: number[]): void {
  const [u = 0, v = 0] = position.map((coordinate) => Number(coordinate.toPrecision(4)));
  pause();
  if (compares.peek()) dropAt.value = [u, v];
  else if (weights && shows("init"))
    send(
      {
        startFrom: [
          [weights[0], u],
          [weights[1], v],
        ],
      },
      currentDrag(),
    );
}

function turnBy(across: number, down: number): void {
  const { turn, tilt } = camera.peek();
  camera.value = { turn: turn - 4 * across, tilt: Math.max(0.05, Math.min(1.5, tilt + 3 * down)) };
}

interface GroundProps extends Survey {
  names: string[];
  onRoutes: (routes: Routes) => void;
}

export function Ground({ landscape, legend, names, onRoutes }: GroundProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new LandscapePainter());
  const size = useSize(canvas);
  const last = useRef<{ spot: [number, number]; routes?: Routes }>({ spot: [0, 0] }).current;
  const eye = look.value === "surface" ? camera.value : undefined;
  useView(() => {
    const sized = fitted(canvas.current, size);
    last.routes = (sized && painter.paint(sized, size, landscape, names, eye)) ?? undefined;
    if (last.routes) onRoutes(last.routes);
  }, [landscape, size.width, size.scale, eye, dark.value, String(names)]);

  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const spot: [number, number] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    if (event.type === "pointerdown" && event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    if (!eye) moveTo(spot);
    else if (event.type === "pointermove") turnBy(spot[0] - last.spot[0], spot[1] - last.spot[1]);
    last.spot = spot;
  };
  const moveTo = (spot: number[]) => {
    const [across = 0, down = 0] = spot.map((share) => Math.max(0.01, Math.min(0.99, share)));
    startAt(legend, positionIn(legend.viewport, across, down));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [right, down] = ARROWS[event.key] ?? [];
    const [across, top] = (last.routes?.trails[0] ?? last.routes?.path)?.[0] ?? [0.5, 0.5];
    if (right === undefined || down === undefined) return;
    event.preventDefault();
    if (eye) turnBy(right / 25, down / 25);
    else moveTo([across + right / 25, top + down / 25]);
  };
  return (
    <div class="square-room">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the arrow keys must reach the canvas past a screen reader */}
      <canvas
        ref={canvas}
        data-testid="landscape"
        role="application"
        tabIndex={0}
        class={eye ? "turns" : (legend.weights && shows("init")) || compares.value ? "starts" : undefined}
        aria-label={t("The loss over {across} and {up}. The arrow keys move the starting point, or turn the surface.", {
          across: names[0] ?? "",
          up: names[1] ?? "",
        })}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
