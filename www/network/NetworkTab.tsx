import type { Hidden } from "../engine";
import { t } from "../i18n";
import { Units } from "../pictures/Units";
import { choices, report, set, shows, showsPictures, summary } from "../state/store";
import { inspected } from "../state/ui";
import { Help, NumberInput } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Diagram, health } from "./Diagram";
import { Inspector } from "./Inspector";
import { hasMatrix } from "./layout";

const FINGERS = matchMedia("(pointer: coarse)");
/** A counter of three touch targets. */
const FINGER_COLUMN = 134;

const setHidden = (hidden: Hidden[]): boolean => set({ hidden });

function firstLayer(): Hidden {
  const { image, isPlanar } = summary.peek();
  return isPlanar ? { units: 4 } : { units: image ? 128 : 64, activation: "relu" };
}

export function NetworkTab() {
  const { sizes } = summary.value;
  const { hidden } = summary.value;
  const unit = inspected.value;
  const marks = showsPictures() ? [] : health.value.flat();
  // A column needs room for its unit counter, or its matrix. Beyond that, the diagram scrolls.
  const leastWidth =
    !shows("units") && !hasMatrix(sizes)
      ? 42
      : FINGERS.matches && shows("units") && hidden.length > 1
        ? FINGER_COLUMN
        : sizes.length > 5
          ? 74
          : 54;
  return (
    <>
      <div class="network-bar">
        {shows("layers") && (
          <div class="row tight">
            <IconButton
              icon="minus"
              label={t("Remove a layer")}
              disabled={hidden.length === 0}
              onClick={() => setHidden(hidden.slice(0, -1))}
            />
            <span>{t("{count} hidden layers", { count: hidden.length })}</span>
            <IconButton
              icon="plus"
              label={t("Add a layer")}
              disabled={hidden.length === choices.maxLayers}
              onClick={() => setHidden([...hidden, hidden.at(-1) ?? firstLayer()])}
            />
          </div>
        )}
        <div class="legend">
          <span>{t("{count} parameters", { count: summary.value.parameters.toLocaleString("en") })}</span>
          {marks.includes("dead") && <span class="health-key dead">{t("dead")}</span>}
          {marks.includes("saturated") && <span class="health-key saturated">{t("saturated")}</span>}
          <span>
            <span class="line-key positive" />+
          </span>
          <span>
            <span class="line-key negative" />−
          </span>
        </div>
        <Help
          about={t("Network")}
          text={
            showsPictures()
              ? t(
                  "Each square shows the weights of one unit of the first layer: it responds to ink where it is blue, and is held back by ink where it is orange. A frame lights up round the units that respond to the chosen picture.",
                )
              : t(
                  "Each square shows a unit's output across the plane, and each line a weight; choose either to edit it. A dead or saturated unit has a flat output and hardly learns. The bars show the size of the gradient that reaches each layer.",
                )
          }
        />
      </div>
      <div class="network-body">
        <div class="network-scroll">
          <div
            class="network-columns"
            style={{
              minWidth: `${sizes.length * leastWidth}px`,
              "--columns": sizes.length,
            }}
          >
            <div class="column-row">
              <span>{t("Input")}</span>
              {hidden.map((_, index) => (
                <UnitCount key={index} index={index} />
              ))}
              <span>{t("Output")}</span>
            </div>
            {showsPictures() ? <Units /> : <Diagram />}
            <Gradients />
          </div>
        </div>
        {unit && unit.unit < (sizes[unit.depth] ?? 0) && <Inspector key={JSON.stringify(unit)} {...unit} />}
      </div>
    </>
  );
}

function UnitCount({ index }: { index: number }) {
  const { hidden } = summary.value;
  const units = hidden[index]?.units ?? 1;
  const setUnits = (units: number) =>
    setHidden(hidden.map((layer, at) => (at === index ? { ...layer, units } : layer)));
  const layer = index + 1;
  if (!shows("units")) return <span>{units}</span>;
  return (
    <div class="unit-count">
      <IconButton
        icon="minus"
        label={t("Remove a unit from layer {layer}", { layer })}
        disabled={units === 1}
        onClick={() => setUnits(units - 1)}
      />
      <NumberInput
        label={t("Units in layer {layer}", { layer })}
        whole={[1, choices.maxUnits]}
        value={units}
        onCommit={setUnits}
      />
      <IconButton
        icon="plus"
        label={t("Add a unit to layer {layer}", { layer })}
        disabled={units === choices.maxUnits}
        onClick={() => setUnits(units + 1)}
      />
    </div>
  );
}

/** On a log scale from 1e-8 to 1. */
function Gradients() {
  const sizes = report.value?.findings.gradients ?? [];
  return (
    <div class="column-row gradients">
      <span>{t("Gradient")}</span>
      {summary.value.sizes.slice(1).map((_, layer) => {
        const size = Number.isFinite(sizes[layer]) ? sizes[layer] : undefined;
        return (
          <span key={layer} style={{ "--share": Math.max(0, Math.min(1, 1 + Math.log10(size ?? 0) / 8)) }}>
            {size == null
              ? "–"
              : size === 0
                ? "0"
                : size < 0.001 || size > 99
                  ? size.toExponential(0)
                  : size.toPrecision(2)}
          </span>
        );
      })}
    </div>
  );
}
