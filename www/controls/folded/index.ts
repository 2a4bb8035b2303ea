// The controls that start folded away, and so are downloaded later.

export * from "./data";
export * from "./network";
export * from "./training";
