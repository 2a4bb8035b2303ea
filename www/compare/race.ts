// Runs a race on Web Workers. It lives outside the tab, so it goes on while another tab is shown.

import { signal } from "@preact/signals";
import { compiledModule, type Lane, Race } from "../engine";
import { t } from "../i18n";
import { achieve } from "../lessons/achievements";
import { own } from "../state/autosave";
import { notify, sayDownloadFailed } from "../state/notices";
import { act, bench, settings } from "../state/store";
import { lessonName } from "../state/ui";
import type { Plan } from "./plan";
import { lanePatch } from "./variables";
import type { Reply } from "./worker";

export interface Contest {
  race: Race;
  plan: Plan;
  /** Whether it was run on the person's own points. */
  own: boolean;
}

export const contest = signal<Contest | undefined>(undefined);
export const lanes = signal<Lane[]>([]);
/** The share that is done, while a race is running. */
export const progress = signal<number | undefined>(undefined);

let workers: Worker[] = [];
let refresher: ReturnType<typeof setInterval> | undefined;

export function endRace(): void {
  for (const worker of workers) worker.terminate();
  workers = [];
  clearInterval(refresher);
  progress.value = undefined;
  lanes.value = contest.peek()?.race.lanes() ?? [];
}

function show(next: Contest | undefined): void {
  const old = contest.peek();
  contest.value = next;
  lanes.value = next?.race.lanes() ?? [];
  // Pictures of the old race may still be waiting for their frame.
  setTimeout(() => old?.race.free(), 1000);
}

// An earlier race would give a lesson's answer away.
lessonName.subscribe((lesson) => {
  if (lesson === undefined) return;
  endRace();
  show(undefined);
});

export async function startRace(plan: Plan): Promise<void> {
  const worker = await import("./worker?worker&inline").catch(sayDownloadFailed);
  if (!worker) return;
  endRace();
  act(() => {
    const patches = plan.values.map((value) => JSON.stringify(lanePatch(plan.variable, value, settings.peek())));
    const race = new Race(bench, { patches, seeds: plan.seeds, epochs: plan.epochs, goal: plan.goal });
    show({ race, plan, own: own.peek() });
    run(race, plan, worker.default);
  });
}

function run(race: Race, { seeds, values }: Plan, RaceWorker: new () => Worker): void {
  const shares = new Array<number>(race.entryCount()).fill(0);
  // Seed by seed, so that a race that is cancelled is still fair.
  const waiting = shares.map((_, turn) => (turn % values.length) * seeds + Math.floor(turn / values.length));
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
      if (!act(() => race.record(entry, data.outcome))) return endRace();
      if (++finished < shares.length) return employ(worker);
      endRace();
      achieve("races");
    };
    worker.postMessage({ module: compiledModule, job: race.job(entry) });
  };

  progress.value = 0;
  refresher = setInterval(() => {
    progress.value = shares.reduce((sum, share) => sum + share) / shares.length;
    if (finished > shown) [lanes.value, shown] = [race.lanes(), finished];
  }, 200);
  // One core is left for the page.
  workers = Array.from(
    { length: Math.max(1, Math.min(8, shares.length, navigator.hardwareConcurrency - 1 || 1)) },
    () => new RaceWorker(),
  );
  for (const worker of workers) {
    worker.onerror = () => fail(t("A background worker could not start."));
    employ(worker);
  }
}
