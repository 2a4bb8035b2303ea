import { useState } from "preact/hooks";
import type { Viewport } from "../engine";
import { t } from "../i18n";
import { coordinate } from "../i18n/describe";
import { canDraw, choices, pointCount, send, summary } from "../state/store";
import { pause } from "../state/transport";
import { chosenClass, chosenShare, newLabel, type Tool, tool, viewport } from "../state/ui";
import { Icon, IconButton } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { startOver } from "../work/navigation";
import { AxisPicker } from "./AxisPicker";
import { ClassesDialog } from "./ClassesDialog";
import { ClassName } from "./Readout";

export function clearPlane(): void {
  const view: Viewport = summary.peek().isPlanar ? viewport.peek() : { x: [-6, 6], y: [-6, 6] };
  pause();
  void startOver({ clear: view });
  tool.value = "add";
}

export function Toolbar() {
  const { task } = summary.value;
  if (!canDraw())
    return (
      <div class="toolbar">
        {task === "classification" && <ClassLegend />}
        <AxisPicker />
      </div>
    );
  const tools: [Tool, string][] = [
    ["add", t("Add points")],
    ["spray", t("Spray points")],
    ["move", t("Move points, or the view")],
    ["erase", t("Erase points")],
    ["probe", t("Probe the network")],
  ];
  return (
    <div class="toolbar">
      {task === "classification" ? <ClassPicker /> : task === "regression" ? <ValuePicker /> : <span class="grow" />}
      <div class="row tight">
        <div class="segments" role="radiogroup" aria-label={t("Tool")}>
          {tools.map(([name, label]) => (
            <label key={name} title={label}>
              <input
                type="radio"
                name="tool"
                aria-label={label}
                checked={tool.value === name}
                onChange={() => (tool.value = name)}
              />
              <Icon name={name} />
            </label>
          ))}
        </div>
        <IconButton icon="trash" label={t("Clear")} disabled={pointCount.value === 0} onClick={clearPlane} />
      </div>
    </div>
  );
}

function ClassLegend() {
  return (
    <div class="legend">
      {summary.value.classes.map((_, index) => (
        <ClassName key={index} index={index} />
      ))}
    </div>
  );
}

function ClassPicker() {
  const { classes } = summary.value;
  const pick = (index: number) => {
    chosenClass.value = index;
    if (tool.value !== "spray") tool.value = "add";
  };
  const [isEditing, setEditing] = useState(false);
  const addClass = () => send("addClass") && pick(classes.length);
  return (
    <div class="classes">
      <div class="chips" role="radiogroup" aria-label={t("Class of new points")}>
        {classes.map((name, index) => (
          <label key={index} class="chip" title={name}>
            <input type="radio" name="class" checked={newLabel.value === index} onChange={() => pick(index)} />
            <Marker index={index} />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {classes.length < choices.maxClasses && <IconButton icon="plus" label={t("Add a class")} onClick={addClass} />}
      <IconButton icon="edit" label={t("Rename or remove classes")} onClick={() => setEditing(true)} />
      {isEditing && <ClassesDialog onClose={() => setEditing(false)} />}
    </div>
  );
}

function ValuePicker() {
  const [low, high] = summary.value.targetRange;
  const text = coordinate(newLabel.value, (high - low) * 10);
  return (
    <label class="value-picker">
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={chosenShare.value}
        aria-label={t("Value of new points")}
        aria-valuetext={text}
        onInput={(event) => (chosenShare.value = event.currentTarget.valueAsNumber)}
      />
      {text}
    </label>
  );
}
