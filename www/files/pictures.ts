// The page's canvases as PNG files.

import { pinLabel, pins } from "../error/pins";
import { t } from "../i18n";
import { summary } from "../state/store";
import { colors, tab } from "../state/ui";
import { blankPen, fontOf, scratchCanvas } from "../ui/canvas";
import { download } from "./download";

export async function downloadPicture(name: "plane" | "network" | "error-plot"): Promise<void> {
  if (name === "network" && tab.value !== "network") {
    tab.value = "network";
    await new Promise((resolve) => setTimeout(resolve, 600));
  }
  const canvas = document.querySelector<HTMLCanvasElement>(`[data-testid=${name}]`);
  if (canvas)
    (name === "error-plot" ? withLegend(canvas) : canvas).toBlob((blob) => blob && download(`${name}.png`, blob));
}

/** On the page, the plot's legend is text beside it, which a picture would lose. */
function withLegend(plot: HTMLCanvasElement): HTMLCanvasElement {
  const { ink, accent, paper, series } = colors.value;
  const entries = [
    [ink, `— ${t("Training points")}`],
    ...(summary.value.testCount > 0 ? [[accent, `- - ${t("Test points")}`]] : []),
    ...pins.value.map((pin, index) => [series[index], `— ${pinLabel(pin, index)}`]),
  ];
  const line = (18 * plot.width) / plot.clientWidth;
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
