// A goal's conditions in words.

import type { Condition, Measure } from "../engine";
import { t } from "../i18n";
import { percent, pretty, settingText } from "../i18n/describe";
import { MEASURES } from "../i18n/terms";

export interface Bound {
  side: "atLeast" | "atMost";
  measure: Measure;
  limit: number;
}

export function boundIn(condition: Condition): Bound | undefined {
  if (typeof condition === "string") return undefined;
  if ("atLeast" in condition) return { side: "atLeast", measure: condition.atLeast[0], limit: condition.atLeast[1] };
  if ("atMost" in condition) return { side: "atMost", measure: condition.atMost[0], limit: condition.atMost[1] };
}

export const isShare = (measure: Measure): boolean => measure.endsWith("Accuracy");

export const measureText = (measure: Measure, value: number | null): string =>
  isShare(measure) ? percent(value, 1).replace(".0%", "%") : pretty(value, Number.isInteger(value) ? 7 : 3);

export function conditionText(condition: Condition): string {
  const bound = boundIn(condition);
  if (bound) {
    const values = { measure: t(MEASURES[bound.measure]), limit: measureText(bound.measure, bound.limit) };
    const text =
      bound.side === "atLeast" ? t("{measure}: at least {limit}", values) : t("{measure}: at most {limit}", values);
    // A limit that wraps alone leaves “at most” beside the present value.
    return text.replace(` ${values.limit}`, `\u00a0${values.limit}`);
  }
  if (typeof condition === "string")
    return condition === "raced" ? t("The race, run to its end as it is set") : t("Stopped early, at the best weights");
  if ("using" in condition) return t("{setting}, from the start", { setting: settingText(condition.using) });
  return t("Just one update, on point {number}", {
    number: "learnedFrom" in condition ? condition.learnedFrom + 1 : 0,
  });
}
