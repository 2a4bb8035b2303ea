// Runs in the browser.

const ROUND_MS = 150;
const ROUNDS = 5;

/** The median number of units a second, after a warm-up that also sizes the rounds. `work(n)` does n units. */
export async function unitsPerSecond(work) {
  const time = async (count) => {
    const start = performance.now();
    await work(count);
    return performance.now() - start;
  };
  let count = 1;
  while ((await time(count)) < ROUND_MS / 2) count *= 2;
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) rates.push((1000 * count) / (await time(count)));
  return rates.sort((a, b) => a - b)[ROUNDS >> 1];
}

export const repeated = (action) => (count) => {
  for (let turn = 0; turn < count; turn++) action();
};

/** Points on a fixed, well-mixed path through the square from -1 to 1, labelled by XOR. */
export function xorPoints(count) {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [Math.sin(index * 1.7), Math.cos(index * 2.3)];
    return [x, y, Number(x * y > 0)];
  });
}
