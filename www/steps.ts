// Long work as a generator, which yields wherever it could wait.

export type Steps<Result = void> = Generator<void, Result>;

const SLICE_MS = 8;

/** Lets the page draw and answer between two long pieces of work. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Takes the steps, and breathes whenever they have taken a while. Quick work is over before this returns. */
export async function spread<Result>(steps: Steps<Result>): Promise<Result> {
  for (let sliceStart = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await breathe();
    sliceStart = performance.now();
  }
}

/** Advances one of the engine's drafts until it gives its result. */
export function* finishing<Result>(draft: { advance(): Result | undefined; free(): void }): Steps<Result> {
  try {
    for (;;) {
      yield;
      const result = draft.advance();
      if (result !== undefined) return result;
    }
  } finally {
    // The collector is in no hurry, as it cannot see the megabytes behind this small object.
    draft.free();
  }
}
