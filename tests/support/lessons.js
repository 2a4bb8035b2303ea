import { readdirSync, readFileSync } from "node:fs";

export const lessons = readdirSync("www/lessons/data").map((file) =>
  JSON.parse(readFileSync(`www/lessons/data/${file}`, "utf8")),
);
