// The names of the controls that a link can hide. Only Share needs them, so they are not in the first load.

import type { Control } from "../engine";

export const CONTROLS: Record<Control, string> = {
  train: "Train",
  step: "Step",
  reset: "Reset",
  speed: "Speed",
  lessons: "Lessons",
  dataset: "Data",
  noise: "Noise",
  testShare: "Test share",
  drawing: "Drawing tools",
  colors: "Plane options",
  features: "Features",
  layers: "Layers",
  units: "Units",
  activation: "Activation",
  output: "Output and biases",
  init: "Starting weights",
  scaling: "Input scaling",
  optimizer: "Optimiser",
  learningRate: "Learning rate",
  batchSize: "Batch size",
  loss: "Loss",
  regularization: "Regularisation",
  schedule: "Schedule",
  stop: "Stopping",
  backpropTab: "Backprop",
  hiddenTab: "Hidden",
  compareTab: "Compare",
  resultsTab: "Results",
};
