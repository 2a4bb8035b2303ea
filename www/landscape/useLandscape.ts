// Surveys the landscape whenever the run has changed, and keeps the last finished survey.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Landscape, LandscapeLegend } from "../engine";
import { completed, useView } from "../state/loop";
import { edits, session, sessionsOpened, summary } from "../state/store";
import { training } from "../state/transport";
import { chosenWeights, compares, dropAt, look } from "./state";

export interface Survey {
  landscape: Landscape;
  legend: LandscapeLegend;
}

/** A change of `fits` forgets the range that was in view. */
export function useLandscape(fits: number): Survey | undefined {
  const [survey, setSurvey] = useState<Survey>();
  const last = useRef<{ scene: string; edits: string; legend: LandscapeLegend } | undefined>(undefined);
  const request = { weights: chosenWeights.value, compares: compares.value, dropAt: dropAt.value };
  const { generator, sizes, features, experiment, parameters } = summary.value;
  const scene = JSON.stringify([
    sessionsOpened.value,
    fits,
    generator,
    sizes,
    features,
    experiment.data?.scaling,
    request.weights,
  ]);

  function* surveyed(isFine: boolean): Generator<void, void> {
    const viewport = last.current?.scene === scene ? last.current.legend.viewport : undefined;
    const landscape = session.landscape({ ...request, viewport, isFine, isSurface: look.peek() === "surface" });
    if (!landscape) return setSurvey(undefined);
    yield* completed(landscape);
    last.current = { scene, edits: edits.peek(), legend: landscape.legend() };
    setSurvey({ landscape, legend: last.current.legend });
  }
  useView(
    function* () {
      // With two parameters, training moves over the ground and does not change it.
      if (parameters === 2 && training.peek() && last.current?.edits === edits.peek()) return;
      yield* surveyed(false);
      if (training.peek()) return;
      for (const calm = performance.now() + 150; performance.now() < calm; ) yield;
      yield* surveyed(true);
    },
    [scene, request.compares, request.dropAt, look.value, training.value && parameters > 2],
    120,
  );
  useEffect(() => () => survey?.landscape.free(), [survey]);
  return survey;
}
