// The Data view where the rows are pictures.

import "./pictures.css";
import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { t } from "../i18n";
import { HiddenPlane } from "../plane/HiddenPlane";
import { edits, pointCount, session, summary } from "../state/store";
import { IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";

import { Answer, className, useRecognition } from "./Answer";
import { chooseRow, chosenPixels, chosenRow } from "./chosen";

import { Fooling } from "./Fooling";
import { Pixels } from "./Pixels";
import { Reading } from "./Reading";

const EXAMPLES = 14;

const shown = signal<"draw" | "fool" | "clusters">("draw");

export function PicturesPanel() {
  return (
    <>
      <div class="row spread wrap">
        <Segments
          label={t("What to show")}
          value={shown.value}
          options={{ draw: t("Draw"), fool: t("Fool it"), clusters: t("Clusters") }}
          onChange={(choice) => (shown.value = choice)}
        />
        <span class="caption picture-count">
          <span data-testid="point-count">{pointCount.value}</span> {t("pictures")}
        </span>
      </div>
      {shown.value === "draw" ? <Reading /> : shown.value === "fool" ? <Fooling /> : <Clusters />}
      {shown.value !== "clusters" && <Examples />}
    </>
  );
}

export function Clusters() {
  if (summary.value.hidden.length === 0)
    return <p class="caption">{t("Add a hidden layer to see how it parts the classes.")}</p>;
  return (
    <>
      <div class="square-room clusters">
        <HiddenPlane />
      </div>
      <p class="caption">
        {t(
          "The last hidden layer's activations, flattened to the two dimensions in which the classes differ most. Clusters that overlap here may still be apart in the others.",
        )}
      </p>
    </>
  );
}

/** The test pictures come last, and are the fairest to try. */
function Examples() {
  const [page, setPage] = useState(0);
  const { trainCount, experiment } = summary.value;
  const count = experiment.view?.sealTest ? trainCount : pointCount.value;
  const examples = useMemo(() => {
    const rows = Array.from(
      { length: Math.min(EXAMPLES, count) },
      (_, at) => count - 1 - ((page * EXAMPLES + at) % count),
    );
    return rows.map((row) => ({ row, pixels: session.picture(row), label: session.verdict(row)?.point.at(-1) ?? 0 }));
  }, [page, edits.value]);
  return (
    <div class="row tight examples">
      <div>
        {examples.map(({ row, pixels, label }) => (
          <button
            key={row}
            type="button"
            class="picture-button"
            aria-label={t("An example of “{name}”", { name: className(label) })}
            aria-pressed={row === chosenRow.value}
            onClick={() => chooseRow(row)}
          >
            <Pixels pixels={pixels} />
          </button>
        ))}
      </div>
      <IconButton icon="dice" label={t("Other examples")} onClick={() => setPage(page + 1)} />
    </div>
  );
}

/** Beside the other views. */
export function ChosenPicture() {
  const pixels = chosenPixels.value;
  return (
    <div class="chosen-picture">
      <Pixels pixels={pixels} label={t("What the network sees")} />
      <Answer recognition={useRecognition(pixels)} />
    </div>
  );
}
