// The network with this update's numbers written on it.

import type { WeightId } from "../engine";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import type { Name } from "./math";
import { chosenWeight, focus, type Model, type Step, stepsOf } from "./model";
import { neighbourhood } from "./StepLines";

const WIDTH = 420;
const NODE = { width: 58, height: 24 };
const MOST_COLUMNS = 5;

interface Node {
  depth: number;
  unit: number;
  x: number;
  y: number;
}

function Label({ name: { base, sub, of }, x, y }: { name: Name; x: number; y: number }) {
  return (
    <text class="name" x={x} y={y}>
      {of ? `${of}(${base}` : base}
      <tspan dy={2} font-size="8">
        {sub}
      </tspan>
      {of && <tspan dy={-2}>)</tspan>}
    </text>
  );
}

/** With no step, it shows the deltas and lights every path from the chosen weight to the loss. */
export function Flow({ model, step, chosen }: { model: Model; step: Step | undefined; chosen: WeightId }) {
  const { summary, passes, names, trace } = model;
  const { sizes } = summary;
  const centre = step?.depth ?? chosen.layer + 1;
  const first = Math.max(0, Math.min(centre - 2, sizes.length - MOST_COLUMNS));
  const shown = sizes.slice(first, first + MOST_COLUMNS).map((_, index) => neighbourhood(sizes, first + index, chosen));
  const rows = Math.max(2, ...shown.map((units) => units.length));
  const rowPitch = rows === 2 ? 78 : 54;
  const height = rows * rowPitch + (rows === 2 ? 0 : 20);
  const pitch = (WIDTH - NODE.width - 8) / (shown.length - 1);
  const columns: Node[][] = shown.map((units, index) =>
    units.map((unit, row) => ({
      depth: first + index,
      unit,
      x: NODE.width / 2 + 4 + index * pitch,
      y: height / 2 + (row - (units.length - 1) / 2) * rowPitch,
    })),
  );

  const steps = stepsOf(sizes);
  const placeOf = (kind: Step["kind"], depth: number) =>
    steps.findIndex((other) => other.kind === kind && other.depth === depth);
  const reached = (kind: Step["kind"], depth: number) =>
    !step || placeOf(kind, depth) <= placeOf(step.kind, step.depth);
  const isOnPath = ({ depth, unit }: Node) =>
    depth > chosen.layer + 1 || (depth === chosen.layer + 1 && unit === chosen.unit);

  const link = (from: Node, to: Node, isSparse: boolean) => {
    const id = { layer: from.depth, unit: to.unit, input: from.unit };
    const isChosen =
      !step && JSON.stringify(id) === JSON.stringify({ layer: chosen.layer, unit: chosen.unit, input: chosen.input });
    const litDepth =
      step?.kind === "delta"
        ? step.depth + 1
        : ["sum", "gradient", "update"].includes(step?.kind ?? "")
          ? step?.depth
          : undefined;
    const isLit = step ? to.depth === litDepth : isChosen || isOnPath(from);
    const read =
      step?.kind === "gradient" && isLit
        ? trace.gradients
        : step && reached("update", to.depth)
          ? trace.updated
          : trace.weights;
    const value = read.call(trace, id.layer, id.unit)[id.input] ?? 0;
    const ends = { x1: from.x + NODE.width / 2, y1: from.y, x2: to.x - NODE.width / 2, y2: to.y };
    const along = from.y === to.y || columns[to.depth - first]?.length === 1 ? 0.5 : 0.72;
    const choose = () => {
      chosenWeight.value = id;
      focus.value = "weight";
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the menus under the picture do the same by keyboard
      <g
        key={`${from.depth}-${from.unit}-${to.unit}`}
        class={`link ${value < 0 ? "negative" : "positive"} ${isLit ? "lit" : ""} ${isChosen ? "chosen" : ""}`}
        onClick={choose}
      >
        <line {...ends} class="reach" />
        <line {...ends} />
        {(isSparse || (isChosen && pitch > 110)) && (
          <text
            x={ends.x1 + (ends.x2 - ends.x1) * along}
            y={ends.y1 + (ends.y2 - ends.y1) * along + (along === 0.5 ? -6 : 3)}
          >
            {pretty(value, pitch > 150 ? 3 : 2)}
          </text>
        )}
      </g>
    );
  };

  const node = (at: Node) => {
    const { depth, unit, x, y } = at;
    const numbers = passes.layers[depth];
    const hasOutput = depth === 0 || reached("activation", depth);
    const value = hasOutput
      ? numbers?.outputs[unit]
      : reached("sum", depth)
        ? numbers?.preActivations[unit]
        : undefined;
    const isLit = step ? step.depth === depth && step.kind !== "applied" : isOnPath(at);
    return (
      <g key={`${depth}-${unit}`} class={`node ${isLit ? "lit" : ""}`}>
        <rect x={x - NODE.width / 2} y={y - NODE.height / 2} rx={7} {...NODE} />
        <Label
          name={hasOutput ? names.output(depth, unit) : names.sum(depth, unit)}
          x={x}
          y={y - NODE.height / 2 - 4}
        />
        <text x={x} y={y + 4}>
          {value === undefined ? "?" : pretty(value)}
        </text>
        {depth > 0 && reached("delta", depth) && (
          <text class="delta" x={x} y={y + NODE.height / 2 + 11}>
            δ {pretty(numbers?.deltas[unit], 2)}
          </text>
        )}
      </g>
    );
  };

  return (
    <svg
      class="flow"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={t("The network with this update's numbers, which the lines below spell out.")}
    >
      {columns
        .slice(1)
        .map((after, index) =>
          after.map((to) =>
            columns[index]?.map((from, _, before) => link(from, to, before.length * after.length <= 6 && pitch > 110)),
          ),
        )}
      {columns.flat().map(node)}
      {columns.map((nodes, index) => {
        const hidden = (sizes[first + index] ?? 0) - nodes.length;
        return (
          hidden > 0 && (
            <text key={index} class="name" x={nodes[0]?.x} y={height - 1}>
              {t("+{count} more", { count: hidden })}
            </text>
          )
        );
      })}
    </svg>
  );
}
