// Numbers, units and settings in words.

import type { Feature, Role, Setting, Summary, UnitId } from "../engine";
import { t } from ".";
import {
  ACTIVATIONS,
  ERROR_MEASURES,
  GENERATORS,
  INITS,
  LOSSES,
  OPTIMIZERS,
  SCALINGS,
  SCHEDULES,
  SETTINGS,
  type Term,
} from "./terms";

/** A number to this many significant digits, as JavaScript would read it. What overflowed shows as a dash. */
export function plain(value: number | null | undefined, digits = 3): string {
  if (value == null || !Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e7)) return value.toExponential(digits - 1);
  return size >= 10 ** (digits - 1) ? value.toFixed(0) : value.toPrecision(digits);
}

/** The same for reading: a real minus sign, and no zeros at the end. */
export const pretty = (value: number | null | undefined, digits = 3): string =>
  plain(value, digits)
    .replace(/(\.\d*?[1-9])0+(?=e|$)|\.0+(?=e|$)/, "$1")
    .replaceAll("-", "−");

/** A coordinate, with the digits that matter on an axis of this length. */
export function coordinate(value: number, span: number): string {
  return pretty(value, Math.max(1, Math.min(16, Math.ceil(Math.log10((Math.abs(value) || span) / span) + 3.2))));
}

/** Only a perfect score shows as 100%. */
export const percent = (share: number | null | undefined, decimals = 0): string =>
  share == null ? "–" : `${Math.min(share * 100, share < 1 ? 100 - 10 ** -decimals : 100).toFixed(decimals)}%`;

export const FEATURES: Record<Feature, string> = {
  x: "x",
  y: "y",
  xSquared: "x²",
  ySquared: "y²",
  xTimesY: "xy",
  sinX: "sin x",
  sinY: "sin y",
};

export const inputName = ({ inputs, features }: Summary, unit: number): string =>
  inputs[unit] ?? FEATURES[features[unit] ?? "x"];

export const axisNames = ({ shownColumns, columns }: Summary): string[] =>
  shownColumns?.map((column) => columns[column] ?? "") ?? [t("component 1"), t("component 2")];

export const scoredOn = (role: Role | null | undefined): string =>
  role === "test" ? t("on the test points") : role === "validation" ? t("on the validation points") : "";

export function unitName(summary: Summary, { depth, unit }: UnitId): string {
  const { sizes } = summary;
  if (depth === 0) return t("Input {name}", { name: inputName(summary, unit) });
  if (depth < sizes.length - 1) return t("Layer {layer}, unit {unit}", { layer: depth, unit: unit + 1 });
  return sizes[depth] === 1 ? t("Output") : t("Output {unit}", { unit: unit + 1 });
}

const TERMS = { ...ACTIVATIONS, ...OPTIMIZERS, ...LOSSES, ...INITS, ...SCALINGS, ...SCHEDULES, ...ERROR_MEASURES };

export function valueName(setting: string, value: string): string {
  const named = (table: Record<string, string | readonly string[]>) =>
    Object.hasOwn(table, value) ? [table[value]].flat()[0] : undefined;
  const own = { true: t("on"), false: t("off"), own: t("own points") };
  return (
    named(own) ?? t(named(setting === "dataset" ? GENERATORS : setting === "features" ? FEATURES : TERMS) ?? value)
  );
}

export function difference({ setting, value }: { setting: string; value: string }): string {
  const name = Object.hasOwn(SETTINGS, setting) ? t(SETTINGS[setting] ?? setting) : setting;
  return `${name} ${
    value
      .split(", ")
      .map((part) => valueName(setting, part))
      .join(", ") || "–"
  }`;
}

export const termText = ([name, explanation]: Term): string =>
  t("{name}: {explanation}", { name: t(name), explanation: t(explanation) });

/** Depth 1 is the first hidden layer. */
export const layerName = (sizes: number[], depth: number): string =>
  depth === sizes.length - 1 ? t("Output") : t("Layer {layer}", { layer: depth });

export function settingText(change: Setting): string {
  if ("hidden" in change)
    return t("Layers of {units}", { units: change.hidden.map(({ units }) => units).join(", ") || "–" });
  const [[setting = "", value] = []] = Object.entries(change);
  const parts = typeof value === "object" && value ? Object.values(value) : [value ?? t("Automatic")];
  return difference({ setting, value: parts.join(", ") });
}
