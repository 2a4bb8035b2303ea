// English text is its own key: `t("Train")` looks it up in the current language's dictionary.

import { signal } from "@preact/signals";
import type { Control, Message, Text } from "../../pkg/backprop_playground.js";
import { preference } from "../preferences";
import { CONTROLS, FIELDS } from "./terms";

export type Language = "en" | "zh";

export const language = preference<Language>("language", navigator.language.startsWith("zh") ? "zh" : "en", [
  "en",
  "zh",
]);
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

/** With any noun after it that loses its s after a 1. */
const GAP =
  /\{(\w+)\}( (?:point|epoch|update|weight|parameter|hidden layer|run|cell|number|label|pixel|step|hand-in)s\b)?/g;

/** Translates, and fills each `{name}` gap. */
export function t(english: string, values: Record<string, string | number> = {}): string {
  const template = dictionary.value?.[english] ?? english;
  return template.replace(GAP, (gap, name: string, noun = "") => {
    if (values[name] === undefined) return gap;
    return values[name] + (String(values[name]) === "1" ? noun.slice(0, -1) : noun);
  });
}

/** A lesson's text, which may come in both languages. */
export function inLanguage(text: Text | undefined): string {
  return typeof text === "object" ? text[language.value] : (text ?? "");
}

/** The engine names settings as programs do. On the page, they go by their controls. */
const CODE_NAME = /\b(?:data|network|training|view)(?:\.\w+|\[\d+\])+|\bweights\[\d+\]/g;

export function say({ template, values }: Message): string {
  const spoken = values.map(([name, value]) => [
    name,
    name === "control" ? t(CONTROLS[value as Control]) : name === "reason" ? t(value) : value,
  ]);
  return t(template, Object.fromEntries(spoken)).replace(CODE_NAME, (name) => {
    const label = FIELDS[name.replace(/\[\d+\]/g, "")];
    return label ? `“${t(label)}”` : name;
  });
}

/** Errors from the engine carry a message that can be translated. */
export function messageIn(error: unknown): Message | undefined {
  const cause = error instanceof Error ? (error.cause as Message | undefined) : undefined;
  return cause?.template ? cause : undefined;
}

export function explain(error: unknown): string {
  const message = messageIn(error);
  if (message) return say(message);
  return error instanceof Error ? error.message : String(error);
}
