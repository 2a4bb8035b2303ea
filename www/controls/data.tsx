import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Generator, paintThumbnail, type Task } from "../engine";
import { OpenDialog } from "../files/OpenDialog";
import { t } from "../i18n";
import { percent } from "../i18n/describe";
import { CREDITS, GENERATORS, TASKS } from "../i18n/terms";
import { hasAllDigits } from "../pictures/digits";
import { clearPlane } from "../plane/Toolbar";
import { currentDrag } from "../state/drag";
import { choices, pointCount, send, set, settings, shows, summary } from "../state/store";
import { dark, fitViewport } from "../state/ui";
import { NumberSelect, Slider } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { startOver } from "../work/navigation";

const FIRST_SHOWN: Record<Task, [Generator, ...Generator[]]> = {
  classification: ["circle", "xor", "blobs", "spiral", "moons", "wine", "digits"],
  regression: ["plane", "bumps", "diabetes"],
  curve: ["sine", "stairs"],
};

const isAdjustable = (): boolean =>
  choices.generators.some(({ name, fixed }) => name === summary.value.generator && !fixed);

const attempts = signal(0);

function Thumbnail({ generator }: { generator: Generator }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = dark.value;
  useEffect(() => {
    if (canvas.current) paintThumbnail(canvas.current, generator, isDark);
  }, [generator, isDark]);
  const name = t(GENERATORS[generator]);
  // A choice that fails leaves the browser's own tick in the wrong place.
  const choose = () => startOver({ set: { generator } }).then(() => attempts.value++);
  attempts.value;
  return (
    <label class="thumbnail" title={name}>
      <input
        type="radio"
        name="dataset"
        aria-label={name}
        checked={summary.value.generator === generator}
        onChange={choose}
      />
      <canvas ref={canvas} />
    </label>
  );
}

function dataName(): string {
  const { generator, image, isPlanar } = summary.value;
  if (generator) return t(GENERATORS[generator]);
  if (image) return t("Your pictures");
  return isPlanar ? t("Custom points") : t("Your table");
}

export function DataPicker() {
  const [showsAll, setShowsAll] = useState(false);
  const [isOpening, setOpening] = useState(false);
  const { generator, task } = summary.value;
  const credit = generator && CREDITS[generator];
  const ofTask = (task: Task) =>
    choices.generators
      .filter((entry) => entry.task === task && (entry.name !== "digitsAll" || hasAllDigits))
      .map(({ name }) => name);
  const thumbnails = (generators: Generator[]) => generators.map((name) => <Thumbnail key={name} generator={name} />);
  const first = FIRST_SHOWN[task];
  const few = generator && !first.includes(generator) ? first.with(-1, generator) : first;
  return (
    <>
      {shows("task") && (
        <Segments
          label={t("Task")}
          value={task}
          options={{ classification: t("Classes"), regression: t("Values"), curve: t("Curve") }}
          onChange={(next) => startOver({ set: { generator: FIRST_SHOWN[next][0] } })}
        />
      )}
      <div class="thumbnails" role="radiogroup" aria-label={t("Data set")}>
        {showsAll
          ? (shows("task") ? (Object.keys(TASKS) as Task[]) : [task]).flatMap((task) => [
              <p key={task}>{t(TASKS[task])}</p>,
              ...thumbnails(ofTask(task)),
            ])
          : thumbnails(few)}
        <button key="more" type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("Fewer") : t("More")}
          <Icon name="down" />
        </button>
      </div>
      <p class="caption">
        <strong>{dataName()}</strong> {credit && t(credit)}
      </p>
      {generator === "digits" && hasAllDigits && (
        <button type="button" onClick={() => startOver({ set: { generator: "digitsAll" } })}>
          {t("Get all 70,000 (12 MB)")}
        </button>
      )}
      <div class="row even">
        <button type="button" aria-haspopup="dialog" onClick={() => setOpening(true)}>
          {t("Open…")}
        </button>
        {shows("drawing") && !summary.value.image && (
          <button type="button" onClick={clearPlane}>
            {t("Draw my own")}
          </button>
        )}
      </div>
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </>
  );
}

export function Noise() {
  const { noise } = settings.value.data;
  if (!isAdjustable()) return null;
  return (
    <Slider
      label={t("Noise")}
      help={t("Random error added to the points, so that no boundary or curve fits them all.")}
      value={noise}
      max={1}
      step={0.05}
      text={percent(noise)}
      onInput={(noise) => set({ noise }, currentDrag()) && fitViewport()}
    />
  );
}

export function TestShare() {
  // The digits come with their own test pictures.
  if (summary.value.image && summary.value.generator) return null;
  const share = settings.value.data.testShare || summary.value.testCount / Math.max(1, pointCount.value);
  return (
    <Slider
      label={t("Test share")}
      help={t("The points that are held back from training, to check the network on data that it has not seen.")}
      value={share}
      max={0.9}
      step={0.05}
      text={percent(share)}
      onInput={(testShare) => set({ testShare }, currentDrag())}
    />
  );
}

export function ValidationShare() {
  const share = summary.value.validationShare;
  return (
    <Slider
      label={t("Validation share")}
      help={t(
        "The share of the other points that is held back for choosing settings, so that the test points stay a fair check.",
      )}
      value={share}
      max={0.5}
      step={0.05}
      text={percent(share)}
      onInput={(validationShare) => set({ validationShare }, currentDrag())}
    />
  );
}

export function MoreData() {
  if (!isAdjustable()) return null;
  return (
    <>
      <NumberSelect
        label={t("Points")}
        help={t("How many points the data set has, test points included.")}
        value={pointCount.value}
        whole={[1, choices.maxPoints]}
        usual={[20, 50, 100, 200, 400, 1000, 2000, 10_000, choices.maxPoints]}
        onChange={(count) => set({ count })}
      />
      <button type="button" onClick={() => send("regenerate") && fitViewport()}>
        {t("Regenerate")}
      </button>
    </>
  );
}
