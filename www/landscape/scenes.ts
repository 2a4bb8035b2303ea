// Networks with two parameters, whose landscape is exact.

import type { Experiment } from "../engine";
import { t } from "../i18n";

const WOBBLE = [0.5, -0.7, 0.1, 0.9, -0.4, -0.8, 0.6, 0.2, -0.3, 0.7, -0.9, 0.1];

/** Twelve points near y = 1.5x + 1. */
function line(first: number, step: number, learningRate: number, batchSize = WOBBLE.length): Experiment {
  const points = WOBBLE.map((wobble, index) => {
    const x = first + index * step;
    return [x, 1.5 * x + 1 + wobble, 0].map((number) => Number(number.toFixed(2)));
  });
  return {
    data: { task: "curve", points, scaling: "none" },
    network: { hidden: [], startWeights: [-1, 3.5] },
    training: { optimizer: { kind: "sgd" }, learningRate, batchSize },
    view: { stage: "landscape" },
  };
}

const NEURON: Experiment = {
  data: { generator: "blobs", noise: 0.9, count: 120 },
  network: { hidden: [], bias: false, startWeights: [-2.5, 1.5] },
  training: { optimizer: { kind: "sgd" }, learningRate: 0.5, batchSize: 120 },
  view: { stage: "landscape" },
};

export const scenes = (): [string, Experiment][] => [
  [t("A line"), line(-2.2, 0.4, 0.03)],
  [t("One neuron"), NEURON],
  [t("Overshooting"), line(-4.4, 0.8, 0.122)],
  [t("A ravine"), line(0.5, 0.5, 0.065)],
  [t("Mini-batch noise"), line(-2.2, 0.4, 0.06, 1)],
];
