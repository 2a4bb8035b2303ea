import { computed } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Health, UnitId } from "../engine";
import { t } from "../i18n";
import { pretty, unitName } from "../i18n/describe";
import { useView } from "../state/loop";
import { report, session, summary } from "../state/store";
import { training } from "../state/transport";
import { dark, inspected, spotlight, viewport } from "../state/ui";
import { fitted, useSize } from "../ui/canvas";
import { type Layout, layOut, linkNear, type Tile } from "./layout";
import { paintDiagram, sameUnit } from "./painter";

/** As text, so that the diagram is rendered again only when a mark changes. */
const healthText = computed(() => JSON.stringify(report.value?.findings.health ?? []));
export const health = computed<Health[][]>(() => JSON.parse(healthText.value));

export function Diagram() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const { sizes } = summary.value;
  const layout = useMemo(
    () => layOut(sizes, size.width, size.height, inspected.value),
    [String(sizes), size.width, size.height, inspected.value],
  );
  const lit = spotlight.value ?? inspected.value;
  const [link, setLink] = useState<[Tile, Tile]>();
  useView(
    () => {
      const sized = fitted(canvas.current, size);
      // The layout is a render behind when the shape has only just changed.
      const fits = String(summary.peek().sizes) === String(layout.columns.map((column) => column.units));
      return sized && fits ? paintDiagram(sized, size, layout, lit) : undefined;
    },
    [layout, size.scale, lit, dark.value, viewport.value, training.value],
    50,
  );
  useEffect(
    () => () => {
      spotlight.value = undefined;
      setLink(undefined);
    },
    [String(sizes)],
  );

  const linkAt = ({ offsetX, offsetY }: MouseEvent) => linkNear(layout, offsetX, offsetY);
  const inspect = (event: MouseEvent) => {
    const [from, to] = linkAt(event) ?? [];
    inspected.value = from && to && { depth: to.depth, unit: to.unit, input: from.unit };
  };
  return (
    <div class="diagram">
      <canvas
        ref={canvas}
        data-testid="network"
        role="img"
        aria-label={t("A {shape} network. Choose a unit to read and edit its weights.", { shape: sizes.join("-") })}
        style={{ cursor: link ? "pointer" : undefined }}
        onPointerMove={(event) => setLink(linkAt(event))}
        onPointerLeave={() => setLink(undefined)}
        onClick={inspect}
      />
      <Units layout={layout} />
      {link && <LinkLabel from={link[0]} to={link[1]} />}
    </div>
  );
}

/** One stop for the Tab key. The arrow keys move between the units. */
function Units({ layout: { columns, side } }: { layout: Layout }) {
  const [entry, setEntry] = useState<UnitId>();
  const tiles = columns.flatMap((column) => column.tiles);
  const tabStop = tiles.find((tile) => sameUnit(tile, entry)) ?? tiles[0];
  const marks = { fine: "", dead: t("dead"), saturated: t("saturated") };

  const walk = (event: KeyboardEvent, from: Tile) => {
    const [right, down] =
      ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as Record<string, number[]>)[
        event.key
      ] ?? [];
    if (right === undefined || down === undefined) return;
    event.preventDefault();
    const others = (columns[from.depth + right]?.tiles ?? []).filter(
      (tile) => right !== 0 || Math.sign(tile.y - from.y) === down,
    );
    const [next] = others.sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y));
    if (next) document.getElementById(`unit-${next.depth}-${next.unit}`)?.focus();
  };
  return tiles.map((tile) => {
    const { depth, unit } = tile;
    const state = health.value[depth - 1]?.[unit] ?? "fine";
    const light = () => (spotlight.value = { depth, unit });
    const dim = () => (spotlight.value = undefined);
    return (
      <button
        key={`${depth}-${unit}`}
        id={`unit-${depth}-${unit}`}
        type="button"
        class={`unit ${state}`}
        style={{
          left: `${Math.round(tile.x - side / 2)}px`,
          top: `${Math.round(tile.y - side / 2)}px`,
          width: `${side}px`,
          height: `${side}px`,
        }}
        aria-label={[unitName(summary.value, tile), marks[state]].filter(Boolean).join(", ")}
        aria-pressed={sameUnit(tile, inspected.value)}
        tabIndex={tile === tabStop ? 0 : -1}
        onPointerEnter={light}
        onPointerLeave={(event) => event.pointerType === "mouse" && dim()}
        onFocus={() => setEntry(light())}
        onBlur={dim}
        onKeyDown={(event) => walk(event, tile)}
        onClick={() => (inspected.value = depth === 0 || sameUnit(tile, inspected.value) ? undefined : { depth, unit })}
      />
    );
  });
}

function LinkLabel({ from, to }: { from: Tile; to: Tile }) {
  const weight = useUnitWeights(to)[from.unit];
  return (
    <span class="link-label" style={{ left: `${(from.x + to.x) / 2}px`, top: `${(from.y + to.y) / 2}px` }}>
      {pretty(weight)}
    </span>
  );
}

/** The live weights into a unit, and then its bias. */
export function useUnitWeights({ depth, unit }: UnitId): number[] {
  const [, setReadings] = useState(0);
  useView(() => setReadings((count) => count + 1), [], 120);
  // Read as it renders, or a unit that was just chosen would show the last one's for a moment.
  return unit < (summary.value.sizes[depth] ?? 0) ? [...session.unitWeights(depth - 1, unit)] : [];
}
