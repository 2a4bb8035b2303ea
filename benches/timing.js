// Runs in the browser.

const ROUND_MS = 100;
const ROUNDS = 9;

async function time(work, count) {
  const start = performance.now();
  await work(count);
  return performance.now() - start;
}

/** Each piece of work's median number of units a second. `work(n)` does n units.
 * They take turns, so that a drift in the processor's clock falls on all alike. */
export async function ratesOf(works) {
  const runs = works.filter(Boolean).map((work) => ({ work, count: 1, rates: [] }));
  // The warm-up also sizes the rounds.
  for (const run of runs) while ((await time(run.work, run.count)) < ROUND_MS / 2) run.count *= 2;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { work, count, rates } of runs) rates.push((1000 * count) / (await time(work, count)));
  }
  return works.map((work) => runs.find((run) => run.work === work)?.rates.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0);
}

export const unitsPerSecond = async (work) => (await ratesOf([work]))[0];

export const repeated = (action) => async (count) => {
  for (let turn = 0; turn < count; turn++) {
    const result = action();
    if (result instanceof Promise) await result;
  }
};

/** Points on a fixed, well-mixed path through the square from -1 to 1, labelled by XOR. */
export function xorPoints(count) {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [Math.sin(index * 1.7), Math.cos(index * 2.3)];
    return [x, y, Number(x * y > 0)];
  });
}
