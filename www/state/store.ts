// The workbench holds the state. These signals are only its latest readings, for components to follow.

import { batch, computed, signal } from "@preact/signals";
import {
  type Control,
  catalogue,
  type Data,
  type Experiment,
  type Report,
  type Setup,
  type Shape,
  type Training,
  type View,
  Workbench,
} from "../engine";
import { explain } from "../i18n";
import { dismissOldRefusal, notify } from "./notices";
import { rescueFrom } from "./rescue";

/** A change to the settings. `null` restores a default. */
export type Patch<T = Experiment> = {
  [K in keyof T]?: (NonNullable<T[K]> extends unknown[] | string | number | boolean ? T[K] : Patch<T[K]>) | null;
};

/** Settings as the engine returns them, with everything that has a fixed default filled in. */
type Filled<T, Optional extends keyof T> = Required<Omit<T, Optional>> & Pick<T, Optional>;
export interface Settings {
  seed: number;
  data: Filled<Data, "count" | "testShare" | "frame">;
  network: Required<Omit<Shape, "hidden" | "init">> & {
    hidden: Required<NonNullable<Shape["hidden"]>[number]>[];
    init: Required<NonNullable<Shape["init"]>>;
  };
  training: Filled<Omit<Training, "optimizer" | "schedule">, "layerRates" | "layerMomenta"> & {
    optimizer: Required<NonNullable<Training["optimizer"]>>;
    schedule: Required<NonNullable<Training["schedule"]>>;
  };
  view: Required<View>;
}

export const choices = catalogue();
export const bench = new Workbench();

export const status = signal(bench.status());
export const setup = signal<Setup>(bench.setup());
export const report = signal<Report | undefined>(undefined);

export const settings = computed(() => setup.value.experiment as Settings);
export const pointCount = computed(() => setup.value.trainCount + setup.value.testCount);
export const epoch = computed(() => status.value.epoch);
export const atStart = computed(() => status.value.atStart);
export const runState = computed(() => status.value.state);
/** Changes with everything but training. */
export const edition = computed(() => status.value.edition);

/** Changes with every edit and every bit of training, but not when the run is merely measured. */
export const moment = (): string => `${status.peek().edition} ${status.peek().exactEpoch} ${status.peek().state}`;

/** Whether saving, opening or exporting the work takes long enough to be felt. */
export const isHuge = (): boolean => pointCount.peek() + setup.peek().parameters > 20_000;

export const shows = (control: Control): boolean => !settings.value.view.hide.includes(control);

export function refresh(): void {
  const now = bench.status();
  const before = status.peek();
  if (JSON.stringify(now) === JSON.stringify(before)) return;
  batch(() => {
    if (now.edition !== before.edition) setup.value = bench.setup();
    status.value = now;
  });
}

export function complain(error: unknown): void {
  if (!rescueFrom(error)) notify(explain(error), "alert", performance.now());
}

/** Sends a command, and says whether it worked. One that fails leaves the workbench as it was, and says why. */
export function act(command: () => void): boolean {
  try {
    command();
    refresh();
    dismissOldRefusal();
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

export const edit = (patch: Patch): boolean => act(() => bench.edit(patch));
