import { useMemo } from "preact/hooks";
import { type Activation, activationGraph } from "../engine";
import { t } from "../i18n";

/** f(z) and its slope for z from −4 to 4, with a dot at each of `marks`. */
export function ActivationGraph({ activation, marks = [] }: { activation: Activation; marks?: [number, number][] }) {
  const [curve, slope] = useMemo(() => {
    const graph = activationGraph(activation);
    return [1, 2].map((column) => graph.map((row) => `${row[0]},${-(row[column] ?? 0)}`).join(" "));
  }, [activation]);
  // Softmax is a function of all of a layer's sums, and has no curve.
  if (activation === "softmax") return null;
  const [top, height] = activation === "sigmoid" || activation === "step" ? [-1.25, 1.6] : [-2, 3.4];
  return (
    <svg
      class="activation-graph"
      viewBox={`-4 ${top} 8 ${height}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("The activation function and its slope, for sums from −4 to 4.")}
    >
      <path class="grid" d="M-4 -1h8M-4 1h8" />
      <path class="axes" d="M-4 0h8M0 -2v4" />
      <polyline class="slope" points={slope} />
      <polyline points={curve} />
      <path class="marks" d={marks.map(([z, a]) => `M${Math.max(-4, Math.min(4, z))} ${-a}h0`).join("")} />
    </svg>
  );
}

export function GraphLegend() {
  return (
    <span class="legend">
      <span>
        <span class="line-key train" />f
      </span>
      <span>
        <span class="line-key test" />
        {t("slope")}
      </span>
    </span>
  );
}
