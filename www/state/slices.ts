// Long work outside the frame loop, done a little at a time.

const SLICE_MS = 8;

/** Tries again until the attempt gives something. */
export async function inSlices<Result>(attempt: (deadline: number) => Result): Promise<NonNullable<Result>> {
  for (;;) {
    const result = attempt(performance.now() + SLICE_MS);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
