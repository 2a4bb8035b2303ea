import { type Experiment, preset } from "../engine";
import { t } from "../i18n";
import { hasAllDigits } from "../pictures/digits";
import { Dialog } from "../ui/Dialog";
import { openExperiment, openLesson } from "../work/navigation";
import { lessons, textOf } from "./library";

const PERCEPTRON: Experiment = {
  seed: 3,
  data: { generator: "blobs", count: 20 },
  network: { startWeights: [-1, 0.6, 0.5] },
  training: { optimizer: { kind: "perceptron" }, learningRate: 0.2 },
};

export function LessonMenu({ onClose }: { onClose: () => void }) {
  const item = (label: string, open: () => void, detail?: string) => {
    const choose = () => {
      onClose();
      open();
    };
    return (
      <li key={label}>
        <button type="button" onClick={choose}>
          <strong>{label}</strong>
          {detail && <span class="caption">{detail}</span>}
        </button>
      </li>
    );
  };
  const tutorial = (name: string) => () => openExperiment({ ...preset(name), view: { stage: "results" } });
  return (
    <Dialog title={t("Lessons")} onClose={onClose}>
      <ol class="menu two-columns">
        {[...lessons].map(([name, lesson], index) =>
          item(`${index + 1}. ${textOf(lesson).title}`, () => openLesson(name)),
        )}
      </ol>
      <h3>{t("Ready-made experiments")}</h3>
      <ul class="menu two-columns">
        {item(t("Tutorial 1: a first network"), tutorial("first-network"), t("Four points and nine weights."))}
        {item(
          t("Tutorial 2: a tuned perceptron"),
          tutorial("tuned-perceptron"),
          t("A rate for each layer, and a hard limiter."),
        )}
        {item(
          t("Rosenblatt's perceptron"),
          () => openExperiment(PERCEPTRON),
          t("Press Step to learn from one point at a time."),
        )}
        {item(
          t("Mazur's example"),
          () => openExperiment(preset("mazur")),
          t("One update of a 2-2-2 network, number by number."),
        )}
        {hasAllDigits &&
          item(
            t("Nielsen's digits"),
            () => openExperiment(preset("nielsen")),
            t("The 784-30-10 network of his book, on all of MNIST."),
          )}
        {item(t("The default playground"), () => openExperiment({}), t("Every setting as on a first visit."))}
      </ul>
    </Dialog>
  );
}
