// The network with this update's numbers written on it. Weights are in ink, and deltas and gradients in the accent.

import { useRef } from "preact/hooks";
import type { WeightId } from "../engine";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import { chartScale, useSize } from "../ui/canvas";
import type { Name } from "./math";
import { chosenWeight, focus, hasReached, isWide, type Model, neighbourhood, type Step } from "./model";

const NODE = { width: 72, height: 26 };
const LEAST_PITCH = 105;

interface Node {
  depth: number;
  unit: number;
  x: number;
  y: number;
}

interface FlowProps {
  model: Model;
  /** With none, it shows every number and lights each path from the chosen weight to the loss. */
  step: Step | undefined;
  /** The last step whose numbers may be shown. */
  known: Step | undefined;
  chosen: WeightId;
}

function Spelled({ base, sub, sup, of }: Name) {
  return (
    <tspan class="name">
      {of ? `${of}(${base}` : base}
      <tspan dy={2} font-size="75%">
        {sub}
        {sup && ` ${sup}`}
      </tspan>
      <tspan dy={sub ? -2 : 0}>{of ? ") " : " "}</tspan>
    </tspan>
  );
}

export function Flow(props: FlowProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const width = (size.width * size.scale) / chartScale(size);
  return (
    <div ref={frame} class="flow">
      {width > 0 && <Picture {...props} width={Math.max(340, width)} />}
    </div>
  );
}

function Picture({ model, step, known, chosen, width }: FlowProps & { width: number }) {
  const { summary, passes, names, trace } = model;
  const { sizes } = summary;
  const most = Math.floor((width - NODE.width) / LEAST_PITCH) + 1;
  const first = Math.max(0, Math.min((step?.depth ?? chosen.layer + 1) - Math.floor(most / 2), sizes.length - most));
  const shown = sizes
    .slice(first, first + most)
    .map((_, index) => neighbourhood(sizes, first + index, chosen, isWide(summary) ? 2 : undefined));
  const rows = Math.max(2, ...shown.map((units) => units.length));
  const rowPitch = rows === 2 && !isWide(summary) ? (width > 600 ? 124 : 104) : 86;
  const height = rows * rowPitch + (isWide(summary) ? 12 : 0);
  const margin = NODE.width / 2 + (width > 500 ? 34 : 6);
  const pitch = (width - 2 * margin) / (shown.length - 1);
  const columns: Node[][] = shown.map((units, index) =>
    units.map((unit, row) => ({
      depth: first + index,
      unit,
      x: margin + index * pitch,
      y: (rows * rowPitch) / 2 - 10 + (row - (units.length - 1) / 2) * rowPitch,
    })),
  );
  const digits = pitch > 200 ? 5 : 2;
  // Once the new weights are in place, the other numbers are those of the old ones.
  const knows = (kind: Step["kind"], depth: number) =>
    (step?.kind !== "applied" || kind === "update") && hasReached(summary, known, { kind, depth });
  const isOnPath = ({ depth, unit }: Node) =>
    depth > chosen.layer + 1 || (depth === chosen.layer + 1 && unit === chosen.unit);

  /** A weight or a bias: its line, and its numbers at `label`. */
  const link = (
    id: WeightId,
    ends: Record<"x1" | "y1" | "x2" | "y2", number>,
    isOnward: boolean,
    label?: { x: number; y: number },
  ) => {
    const depth = id.layer + 1;
    const isChosen = !step && id.layer === chosen.layer && id.unit === chosen.unit && id.input === chosen.input;
    const litDepth = step?.kind === "delta" ? step.depth + 1 : step?.depth;
    const isLit = step
      ? depth === litDepth && !["activation", "loss", "applied"].includes(step.kind)
      : isChosen || isOnward;
    const value = trace[step && knows("update", depth) ? "updated" : "weights"](id.layer, id.unit)[id.input] ?? 0;
    const isRoomy = pitch > 200 || id.input === sizes[id.layer];
    const hasGradient = knows("gradient", depth) && (isRoomy || (isLit && step?.kind === "gradient"));
    const choose = () => {
      chosenWeight.value = id;
      if (focus.peek() !== "practice") focus.value = "weight";
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the menus under the picture do the same by keyboard
      <g
        key={JSON.stringify(id)}
        class={`link ${value < 0 ? "negative" : "positive"} ${isLit ? "lit" : ""} ${isChosen ? "chosen" : ""}`}
        onClick={choose}
      >
        <line {...ends} class="reach" />
        <line {...ends} />
        {label && (
          <text {...label}>
            {isRoomy && <Spelled {...names.weight(id)} />}
            {(isRoomy || !hasGradient) && pretty(value, Math.max(3, digits))}
            {hasGradient && (
              <tspan class="delta" x={label.x} dy={isRoomy ? 16 : 0}>
                ∂ {pretty(trace.gradients(id.layer, id.unit)[id.input], digits)}
              </tspan>
            )}
          </text>
        )}
      </g>
    );
  };

  const weight = (from: Node, to: Node, isSparse: boolean, isAlone: boolean) => {
    const ends = { x1: from.x + NODE.width / 2, y1: from.y, x2: to.x - NODE.width / 2, y2: to.y };
    const along = from.y === to.y || isAlone ? 0.62 : 0.34;
    const label = { x: ends.x1 + (ends.x2 - ends.x1) * along, y: ends.y1 + (ends.y2 - ends.y1) * along - 4 };
    return link(
      { layer: from.depth, unit: to.unit, input: from.unit },
      ends,
      isOnPath(from),
      isSparse ? label : undefined,
    );
  };

  const bias = ({ depth, unit, x, y }: Node) => {
    const ends = { x1: x, y1: y + NODE.height / 2, x2: x, y2: y + NODE.height / 2 + 8 };
    return link({ layer: depth - 1, unit, input: sizes[depth - 1] ?? 0 }, ends, false, { x, y: ends.y2 + 11 });
  };

  const node = (at: Node) => {
    const { depth, unit, x, y } = at;
    const numbers = passes.layers[depth];
    const hasOutput = depth === 0 || knows("activation", depth);
    const value = hasOutput ? numbers?.outputs[unit] : knows("sum", depth) ? numbers?.preActivations[unit] : undefined;
    const isLit = step ? step.depth === depth && step.kind !== "applied" : isOnPath(at);
    const isLast = depth === sizes.length - 1;
    return (
      <g key={`${depth}-${unit}`} class={`node ${isLit ? "lit" : ""}`}>
        <rect x={x - NODE.width / 2} y={y - NODE.height / 2} rx={7} {...NODE} />
        <text x={x} y={y - NODE.height / 2 - 5}>
          <Spelled {...(hasOutput ? names.output(depth, unit) : names.sum(depth, unit))} />
          {depth > 0 && knows("delta", depth) ? (
            <tspan class="delta">δ {pretty(numbers?.deltas[unit], digits)}</tspan>
          ) : (
            isLast && <tspan class="name">(t = {pretty(passes.targets[unit], digits)})</tspan>
          )}
        </text>
        <text class="value" x={x} y={y + 4.5}>
          {value === undefined ? "?" : pretty(value, Math.abs(value) < 0.01 ? 3 : 5)}
        </text>
      </g>
    );
  };

  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t("The network with this update's numbers, which the lines below spell out.")}
    >
      {columns
        .slice(1)
        .map((after, index) =>
          after.map((to) =>
            columns[index]?.map((from, _, before) =>
              weight(from, to, before.length * after.length <= 6 && pitch > 120, after.length === 1),
            ),
          ),
        )}
      {summary.experiment.network?.bias && columns.flat().map((at) => at.depth > 0 && bias(at))}
      {columns.flat().map(node)}
      {columns.map((nodes, index) => {
        const hidden = (sizes[first + index] ?? 0) - nodes.length;
        return (
          hidden > 0 && (
            <text key={index} class="name" x={nodes[0]?.x} y={height - 3}>
              {t("+{count} more", { count: hidden })}
            </text>
          )
        );
      })}
    </svg>
  );
}
