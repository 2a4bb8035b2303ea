// Runs a race on Web Workers. It lives outside the tab, so it goes on while another tab is shown.

import { computed, signal } from "@preact/signals";
import { compiledModule, type RacePlan } from "../engine";
import { t } from "../i18n";

import { digitFiles } from "../pictures/digits";
import { notify } from "../state/notices";
import { act, session, sessionsOpened, summary } from "../state/store";
import { touch } from "../work/autosave";
import type { Reply, Request } from "./worker";
import RaceWorker from "./worker?worker&inline";

/** Changes with each new race, and with each piece of work. */
export const races = signal(0);
const updates = signal(0);

export const standings = computed(() => {
  races.value;
  updates.value;
  return session.standings();
});

/** The share that is done, while a race is running. */
export const progress = signal<number | undefined>(undefined);

let workers: Worker[] = [];
let refresher: ReturnType<typeof setInterval> | undefined;

export function endRace(): void {
  for (const worker of workers) worker.terminate();
  workers = [];
  clearInterval(refresher);
  progress.value = undefined;
  updates.value = updates.peek() + 1;
}

// A race belongs to its piece of work.
sessionsOpened.subscribe(() => {
  endRace();
  races.value = races.peek() + 1;
});

export function startRace(plan: RacePlan): void {
  endRace();
  if (!act(() => session.startRace(plan))) return;
  races.value++;
  touch();
  run(plan);
}

function run({ seeds, lanes }: RacePlan): void {
  const shares = new Array<number>(lanes.length * seeds).fill(0);
  // Seed by seed, so that a race that is cancelled is still fair.
  const waiting = shares.map((_, turn) => (turn % lanes.length) * seeds + Math.floor(turn / lanes.length));
  const digits = [...digitFiles].find(([name]) => name === summary.peek().generator);
  let [finished, shown] = [0, 0];
  const fail = (reason: string) => {
    endRace();
    notify(t("The race stopped: {reason}", { reason }), "alert");
  };
  const employ = (worker: Worker) => {
    const entry = waiting.shift();
    if (entry === undefined) return;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (!workers.includes(worker)) return;
      if ("error" in data) return fail(data.error);
      shares[entry] = "share" in data ? data.share : 1;
      if (!("outcome" in data)) return;
      if (!act(() => session.finishEntry(entry, data.outcome))) return endRace();
      touch();
      if (++finished < shares.length) return employ(worker);
      endRace();
    };
    worker.postMessage({ module: compiledModule, contestant: session.contestant(entry), digits } satisfies Request);
  };

  progress.value = 0;
  refresher = setInterval(() => {
    progress.value = shares.reduce((sum, share) => sum + share) / shares.length;
    if (finished > shown) updates.value++;
    shown = finished;
  }, 200);
  // One core is left for the page, and each worker holds its own copy of any pictures.
  const count = Math.max(
    1,
    Math.min(summary.peek().image ? 2 : 8, shares.length, navigator.hardwareConcurrency - 1 || 1),
  );
  workers = Array.from({ length: count }, () => new RaceWorker());
  for (const worker of workers) {
    worker.onerror = () => fail(t("A background worker could not start."));
    employ(worker);
  }
}
