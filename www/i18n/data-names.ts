// The built-in tables name their columns and classes in English. A person's own names are never translated.

import type { Summary } from "../engine";
import { language, t } from ".";
import { DATA_NAMES } from "./terms";

const translated = (name: string): string => (DATA_NAMES.includes(name) ? t(name) : name);

export function inOurLanguage(summary: Summary): Summary {
  if (language.value === "en" || !(summary.generator ?? summary.experiment.data?.basedOn)) return summary;
  return {
    ...summary,
    classes: summary.classes.map(translated),
    columns: summary.columns.map(translated),
    categories: summary.categories.map((names) => names?.map(translated) ?? null),
    inputs: summary.inputs.map((input) => input.split(": ").map(translated).join(": ")),
  };
}
