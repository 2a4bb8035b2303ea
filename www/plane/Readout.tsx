import { useState } from "preact/hooks";
import { dateText, type Probe } from "../engine";
import { t } from "../i18n";
import { coordinate, pretty } from "../i18n/describe";
import { useView } from "../state/loop";
import { holdsDates, session, summary } from "../state/store";
import { probe, viewport } from "../state/ui";
import { Marker } from "../ui/Marker";

export function ClassName({ index }: { index: number }) {
  if (index < 0) return <span>{t("undecided")}</span>;
  return (
    <span class="class-name">
      {!summary.value.image && <Marker index={index} />}
      {summary.value.classes[index] ?? index}
    </span>
  );
}

export function outputsText(outputs: number[], most = 4): string {
  const shown = outputs.slice(0, most).map((output) => pretty(Math.round(output * 100) / 100));
  return outputs.length === 1 ? pretty(outputs[0], 4) : `[${shown.join(", ")}${outputs.length > most ? ", …" : ""}]`;
}

/** The network's answer at the probed position. */
export function Readout({ allOutputs = false }: { allOutputs?: boolean }) {
  const [answer, setAnswer] = useState<Probe>();
  const position = probe.value;
  useView(() => setAnswer(position && session.probe(...position)), [position], 100);
  if (!position || !answer) return null;
  const { x, y } = viewport.value;
  const place = [x, y].map(([low, high], axis) => {
    const [value = 0, column = -1] = [position[axis], summary.value.shownColumns?.[axis]];
    return (holdsDates(column) && dateText(value)?.slice(0, 10)) || coordinate(value, high - low);
  });
  return (
    <span class="readout">
      ({place.slice(0, summary.value.task === "curve" ? 1 : 2).join(", ")}) →{" "}
      {outputsText(answer.outputs, allOutputs ? Number.POSITIVE_INFINITY : 4)}
      {answer.class !== null && <ClassName index={answer.class} />}
    </span>
  );
}
