// The most that is marked at once, after unpacking.

export const MOST_FILES = 3000;
export const MOST_BYTES = 500 << 20;
/** The message of the worker's error, which cannot translate it. */
export const TOO_MUCH = "too much";
