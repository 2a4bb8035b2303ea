// The page's canvases as PNG files, drawn again at a size for print, whatever the screen.

import { errorLook } from "../error/ErrorPlot";
import { difference } from "../i18n/describe";
import { layOut } from "../network/layout";
import { paintDiagram } from "../network/painter";
import { chosenPixels } from "../pictures/chosen";
import { paintUnits } from "../pictures/Units";
import { showsHidden } from "../plane/AxisPicker";
import { paintHidden } from "../plane/HiddenPlane";
import { PlanePainter } from "../plane/painter";
import { whileBusy } from "../state/busy";
import { session, showsPictures, summary } from "../state/store";
import { dark, viewport } from "../state/ui";
import { type Size, scratchCanvas } from "../ui/canvas";
import { download } from "./download";
import { errorLegend, type Legend, networkLegend, planeLegend, withLegend } from "./legends";

/** 1,800 pixels are 15 cm at 300 dots an inch. */
const [WIDTH, SCALE] = [600, 3];
const LEGEND_LINE = 20;
const NAMES_MARGIN = 90;

interface Picture {
  height: number;
  paint: (canvas: HTMLCanvasElement, size: Size) => Iterable<unknown> | undefined;
  legend: () => Legend;
}

const PICTURES = {
  plane: {
    height: WIDTH,
    paint: (canvas, size) =>
      showsHidden.value ? paintHidden(canvas, size) : new PlanePainter().paint(canvas, size, viewport.value, undefined),
    legend: planeLegend,
  },
  network: {
    height: 450,
    paint(canvas, size) {
      if (showsPictures()) return void paintUnits(canvas, size, chosenPixels.value);
      const { sizes, inputs } = summary.value;
      const layout = layOut(sizes, size.width, size.height, undefined, inputs.length > 0 ? NAMES_MARGIN : 0);
      return paintDiagram(canvas, size, layout, undefined);
    },
    legend: networkLegend,
  },
  "error-plot": {
    height: 340,
    paint: (canvas) =>
      void session.paintErrorPlot(
        canvas,
        { ...errorLook(), markLabels: session.marks().map(difference) },
        dark.value,
        SCALE,
      ),
    legend: errorLegend,
  },
} satisfies Record<string, Picture>;

export async function downloadPicture(name: keyof typeof PICTURES): Promise<void> {
  const { height, paint, legend }: Picture = PICTURES[name];
  const canvas = Object.assign(scratchCanvas(), { width: WIDTH * SCALE, height: height * SCALE });
  // A painter pauses between its stages, and here nothing waits for a frame.
  await whileBusy(true, () => Array.from(paint(canvas, { width: WIDTH, height, scale: SCALE }) ?? []));
  withLegend(canvas, legend(), LEGEND_LINE * SCALE).toBlob((blob) => blob && download(`${name}.png`, blob));
}
