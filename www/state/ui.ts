// What the person is looking at and holding. None of it is saved with an experiment.

import { computed, effect, signal } from "@preact/signals";
import { palette, type Stage, type UnitId, type Viewport } from "../engine";
import { preference } from "../preferences";

import { session, summary } from "./store";

export type Tool = "add" | "spray" | "move" | "erase" | "probe";

export const stage = signal<Stage>("data");
export const fillsScreen = signal(false);
export const tool = signal<Tool>("add");
export const chosenClass = signal(0);
/** For regression: where in the targets' range a new point's value lies, from 0 to 1. */
export const chosenShare = signal(1);
export const viewport = signal<Viewport>(session.fittingViewport());
export const probe = signal<[number, number] | undefined>(undefined);
/** The probe was typed in, so the mouse does not carry it off. */
export const probeIsTyped = signal(false);
/** The unit that the plane shows in place of the output. */
export const spotlight = signal<UnitId | undefined>(undefined);
/** The unit whose weights are open for editing, and perhaps one of its inputs. */
export const inspected = signal<(UnitId & { input?: number }) | undefined>(undefined);
/** The index of the point that the Backprop tab follows. */
export const tracedPoint = signal(0);

/** The class or value that a new point gets. */
export const newLabel = computed(() => {
  const { task, classes } = summary.value;
  if (task === "classification") return Math.min(chosenClass.value, classes.length - 1);
  const [low, high] = summary.value.targetRange;
  const step = 10 ** Math.floor(Math.log10((high - low) / 20));
  return Number((Math.round((low + chosenShare.value * (high - low)) / step) * step).toPrecision(15));
});

export function fitViewport(): void {
  viewport.value = session.fittingViewport();
}

export function fitToPoints(): void {
  viewport.value = session.tightViewport();
}

/** Lets go of whatever was picked among the earlier points. */
export function lookAfresh(): void {
  probe.value = undefined;
  probeIsTyped.value = false;
  inspected.value = undefined;
  tracedPoint.value = 0;
  chosenClass.value = 0;
  fitViewport();
}

/** The stage fills the window, and the window fills the screen where the browser allows it. */
export function toggleFullScreen(): void {
  fillsScreen.value = !fillsScreen.peek();
  const change = fillsScreen.peek() ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}

document.addEventListener("fullscreenchange", () => {
  fillsScreen.value = document.fullscreenElement !== null;
});

const systemTheme = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemTheme.matches);
systemTheme.addEventListener("change", () => {
  systemIsDark.value = systemTheme.matches;
});
const theme = preference("theme", "system", ["system", "light", "dark"]);

export const dark = computed(() => (theme.value === "system" ? systemIsDark.value : theme.value === "dark"));
export const colors = computed(() => palette(dark.value));

export function toggleTheme(): void {
  theme.value = dark.value !== systemIsDark.value ? "system" : dark.value ? "light" : "dark";
}

// The canvases and the style sheets share one palette, which is the engine's.
effect(() => {
  const { series: _, ...named } = colors.value;
  for (const [name, color] of Object.entries(named)) document.documentElement.style.setProperty(`--${name}`, color);
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
