// Draw or choose a picture, see it read, and add it to the training data.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { notify } from "../state/notices";
import { send, shows, summary } from "../state/store";
import { Select, Toggle } from "../ui/fields";
import { endGesture } from "../work/autosave";
import { Answer, className, useRecognition } from "./Answer";
import { chosenPixels, chosenRow, draw, isTidied, strokes } from "./chosen";
import { Pad } from "./Pad";
import { Pixels } from "./Pixels";

export function Reading() {
  const pixels = chosenPixels.value;
  const recognition = useRecognition(pixels);
  return (
    <>
      <div class="reading">
        <div class="square-room">
          <Pad />
        </div>
        <div class="reading-side">
          <figure class="row">
            <Pixels pixels={pixels} label={t("What the network sees")} />
            <figcaption class="caption">{t("What the network sees")}</figcaption>
          </figure>
          <Answer recognition={recognition} />
        </div>
      </div>
      <div class="row wrap pad-tools">
        <button
          type="button"
          disabled={strokes.value.length === 0 && chosenRow.value === undefined}
          onClick={() => draw([])}
        >
          {t("Wipe the pad")}
        </button>
        <Toggle
          label={t("Size and centre")}
          help={t(
            "The training pictures were all sized and centred. Switch this off and draw in a corner, to see how much the network relies on that.",
          )}
          checked={isTidied.value}
          onChange={(on) => (isTidied.value = on)}
        />
        {shows("drawing") && <Teach guess={Math.max(0, recognition?.class ?? 0)} />}
      </div>
    </>
  );
}

/** Until a label is chosen, it is the network's own guess. */
function Teach({ guess }: { guess: number }) {
  const [chosen, choose] = useState<number>();
  const label = Math.min(chosen ?? guess, summary.value.classes.length - 1);
  const add = () => {
    if (!send({ addPicture: { pixels: [...chosenPixels.peek()], label } })) return;
    endGesture();
    notify(t("Your drawing joins the training pictures as “{name}”.", { name: className(label) }));
    draw([]);
    choose(undefined);
  };
  return (
    <div class="row teach">
      <Select label={t("Label")} value={label} options={[...summary.value.classes.entries()]} onChange={choose} />
      <button type="button" disabled={strokes.value.length === 0} onClick={add}>
        {t("Add to training")}
      </button>
    </div>
  );
}
