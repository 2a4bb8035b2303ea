// The session holds the state. These signals are only its latest readings, for components to follow.

import { batch, computed, signal } from "@preact/signals";
import {
  type Command,
  type Control,
  catalogue,
  type Data,
  type Hidden,
  type Report,
  Session,
  type Setting,
  type Shape,
  type Stage,
  type Summary,
  type Training,
  type View,
} from "../engine";
import { explain } from "../i18n";
import { inOurLanguage } from "../i18n/data-names";
import { currentLesson, lessonStep } from "./lesson";
import { dismissOldRefusal, notify } from "./notices";
import { rescueFrom } from "./rescue";

/** Settings as the engine returns them, with everything that has a fixed default filled in. */
type Filled<T, Optional extends keyof T> = Required<Omit<T, Optional>> & Pick<T, Optional>;
export interface Settings {
  seed: number;
  data: Filled<Data, "count" | "testShare" | "validationShare" | "frame" | "dates">;
  network: Required<Omit<Shape, "hidden" | "init">> & {
    init: Required<NonNullable<Shape["init"]>>;
  };
  training: Filled<Omit<Training, "optimizer" | "schedule">, "layerRates" | "layerMomenta" | "l2"> & {
    optimizer: Required<NonNullable<Training["optimizer"]>>;
    schedule: Required<NonNullable<Training["schedule"]>>;
  };
  view: Filled<View, "stage" | "example" | "axes">;
}

export const choices = catalogue();
/** The engine's side of the piece of work that is open. */
export let session = new Session({});
export const sessionsOpened = signal(0);

export const status = signal(session.status());
const latestSummary = signal<Summary>(session.summary());
export const summary = computed(() => inOurLanguage(latestSummary.value));
export const report = signal<Report | undefined>(undefined);

export const settings = computed(() => summary.value.experiment as Settings);
export const hidden = computed(() => summary.value.hidden as Required<Hidden>[]);
export const pointCount = computed(
  () => summary.value.trainCount + summary.value.validationCount + summary.value.testCount,
);
export const epoch = computed(() => status.value.epoch);
export const atStart = computed(() => status.value.atStart);
export const runState = computed(() => status.value.state);
/** Changes with everything but training. */
export const edits = computed(() => `${sessionsOpened.value} ${status.value.edits}`);

/** Changes with every edit and every bit of training, but not when the run is merely measured. */
export const moment = (): string => `${edits.peek()} ${status.peek().exactEpoch} ${status.peek().state}`;

/** Whether saving, opening or exporting the work takes long enough to be felt. */
export const isHugeWork = ({
  trainCount,
  validationCount,
  testCount,
  ownRows,
  image,
  columns,
  parameters,
}: Summary): boolean =>
  ((image ? ownRows : trainCount + validationCount + testCount) * columns.length) / 3 + parameters > 20_000;
export const isHuge = (): boolean => isHugeWork(summary.peek());

/** No lesson hides these. */
export const BASIC_CONTROLS: Control[] = ["train", "step", "reset", "speed", "lessons"];
export const TAB_CONTROLS: Partial<Record<Stage, Control>> = {
  backprop: "backpropTab",
  landscape: "landscapeTab",
  layers: "hiddenTab",
  compare: "compareTab",
  results: "resultsTab",
};

/** A lesson's step decides for itself, so that the work never carries its choice out of the lesson. */
export const hiddenControls = computed(() => {
  if (!lessonStep.value) return settings.value.view.hide;
  const { show = [], stage } = lessonStep.value;
  return choices.controls.filter(
    (control) => ![...BASIC_CONTROLS, ...show, TAB_CONTROLS[stage ?? "data"]].includes(control),
  );
});
export const shows = (control: Control): boolean => !hiddenControls.value.includes(control);
/** Where a lesson has left only a few controls, those are the point, and their finer options stay away. */
export const isFocused = computed(() => lessonStep.value !== undefined && hiddenControls.value.length > 14);
export const isEmbed = computed(
  () => currentLesson.value?.embed ?? (!currentLesson.value && settings.value.view.embed),
);

export const holdsDates = (column: number): boolean => settings.value.data.dates?.includes(column) ?? false;
export const showsPictures = (): boolean => summary.value.image !== null && summary.value.task === "classification";
/** Points can be drawn only where the plane shows all of their columns. */
export const canDraw = (): boolean => shows("drawing") && summary.value.isPlanar;

export function refresh(): void {
  const now = session.status();
  const before = status.peek();
  if (JSON.stringify(now) === JSON.stringify(before)) return;
  batch(() => {
    if (now.edits !== before.edits) latestSummary.value = session.summary();
    status.value = now;
  });
}

export function switchTo(next: Session): void {
  session = next;
  batch(() => {
    sessionsOpened.value++;
    latestSummary.value = session.summary();
    status.value = session.status();
    report.value = undefined;
  });
}

export function complain(error: unknown): void {
  if (!rescueFrom(error)) notify(explain(error), "alert", performance.now());
}

/** Calls the session, and says whether it worked. A call that fails leaves the session as it was, and says why. */
export function act(call: () => void): boolean {
  try {
    call();
    refresh();
    dismissOldRefusal();
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** Commands that are part of one `drag` are undone together. */
export const send = (command: Command, drag?: number): boolean => act(() => session.apply(command, drag));
export const set = (setting: Setting, drag?: number): boolean => send({ set: setting }, drag);
