/** Lets the page draw and answer between two long pieces of work. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
