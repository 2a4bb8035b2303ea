// English text is its own key: `t("Train")` looks it up in the current language's dictionary.

import { signal } from "@preact/signals";
import type { Message } from "../../pkg/backprop_playground.js";
import { preference } from "../preferences";
import { FIELDS } from "./terms";

export type Language = "en" | "zh";

export const language = preference<Language>(
  "language",
  ["en", "zh"],
  navigator.language.startsWith("zh") ? "zh" : "en",
);
/** English needs none. */
const dictionary = signal<Record<string, string> | undefined>(undefined);

/** For the few files that are fetched only when they are needed. Chromium tries a failed one again only after a reload. */
export const downloaded = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch(() => {
    throw new Error(t("Part of the page could not be downloaded. Check the connection and reload the page."));
  });

export async function setLanguage(choice: Language): Promise<void> {
  dictionary.value = choice === "zh" ? (await downloaded(import("./zh.json"))).default : undefined;
  language.value = choice;
  document.documentElement.lang = choice === "zh" ? "zh-Hans" : "en";
}

export const languageLoaded = setLanguage(language.value).catch(() => {});

/** Translates, and fills each `{name}` gap. */
export function t(english: string, values: Record<string, string | number> = {}): string {
  const template = dictionary.value?.[english] ?? english;
  return template.replace(/\{(\w+)\}/g, (gap, name: string) => String(values[name] ?? gap));
}

/** The engine names settings as programs do. On the page, they go by their controls. */
const CODE_NAME = /\b(?:data|network|training|view)(?:\.\w+|\[\d+\])+|\bweights\[\d+\]/g;

export function say({ template, values }: Message): string {
  return t(template, Object.fromEntries(values)).replace(CODE_NAME, (name) => {
    const label = FIELDS[name.replace(/\[\d+\]/g, "")];
    return label ? `“${t(label)}”` : name;
  });
}

/** Errors from the engine carry a message that can be translated. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause as Message | undefined;
  return cause?.template ? say(cause) : error.message;
}
