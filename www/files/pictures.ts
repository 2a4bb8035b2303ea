// The page's canvases as PNG files.

import { errorLook } from "../error/ErrorPlot";
import { pinLabel, pins } from "../error/pins";
import { t } from "../i18n";
import { difference } from "../i18n/describe";
import { session, settings, summary } from "../state/store";
import { colors, dark, stage } from "../state/ui";
import { blankPen, fontOf, scratchCanvas } from "../ui/canvas";
import { download } from "./download";

const PLOT = { width: 1600, height: 900, scale: 3 };
/** Long enough for a view to be drawn in full detail. */
const DRAWING_MS = 700;

const save = (name: string, canvas: HTMLCanvasElement) =>
  canvas.toBlob((blob) => blob && download(`${name}.png`, blob));

export async function downloadPicture(name: "plane" | "network" | "error-plot"): Promise<void> {
  if (name === "error-plot") {
    const plot = Object.assign(scratchCanvas(), PLOT);
    session.paintErrorPlot(
      plot,
      { ...errorLook(), markLabels: session.marks().map(difference) },
      dark.value,
      PLOT.scale,
    );
    return save(name, withLegend(plot));
  }
  // A view is at its largest on the stage.
  const before = stage.value;
  stage.value = name === "plane" ? "data" : "network";
  if (stage.value !== before) await new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
  const canvas = document.querySelector<HTMLCanvasElement>(`[data-testid=${name}]`);
  if (canvas) save(name, canvas);
  stage.value = before;
}

/** On the page, the plot's legend is text beside it, which a picture would lose. */
function withLegend(plot: HTMLCanvasElement): HTMLCanvasElement {
  const { ink, accent, paper, series } = colors.value;
  const entries = [
    [ink, `— ${t("Training points")}`],
    ...(summary.value.validationCount > 0 ? [[colors.value.positive, `- - ${t("Validation points")}`]] : []),
    ...(summary.value.testCount > 0 && !settings.value.view.sealTest ? [[accent, `- - ${t("Test points")}`]] : []),
    ...pins.value.map((pin, index) => [series[index], `— ${pinLabel(pin, index)}`]),
  ];
  const line = 18 * PLOT.scale;
  const picture = Object.assign(scratchCanvas(), {
    width: plot.width,
    height: plot.height + (entries.length + 0.5) * line,
  });
  const pen = blankPen(picture, { width: picture.width, height: picture.height, scale: 1 }, paper);
  pen.drawImage(plot, 0, 0);
  for (const [row, [fillStyle, text = ""]] of entries.entries()) {
    Object.assign(pen, { fillStyle, font: fontOf(0.7 * line) }).fillText(
      text,
      line,
      plot.height + (row + 1) * line,
      plot.width - 2 * line,
    );
  }
  return picture;
}
