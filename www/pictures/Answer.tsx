// What the network makes of a picture, as a bar for each class.

import { useState } from "preact/hooks";
import type { Recognition } from "../engine";
import { t } from "../i18n";
import { percent } from "../i18n/describe";
import { useView } from "../state/loop";
import { session, summary } from "../state/store";
import { Meter } from "../ui/Meter";

export function useRecognition(pixels: Uint8Array): Recognition | undefined {
  const [recognition, setRecognition] = useState<Recognition>();
  const fits = () => summary.peek().image && summary.peek().sizes[0] === pixels.length;
  useView(() => setRecognition((fits() && session.recognise(pixels)) || undefined), [pixels], 60);
  return recognition;
}

export const className = (index: number): string => summary.value.classes[index] ?? t("undecided");

export function Answer({ recognition }: { recognition: Recognition | undefined }) {
  return (
    <div class="answer">
      <p role="status">
        {t("It reads")} <strong data-testid="answer">{recognition ? className(recognition.class) : "–"}</strong>
      </p>
      <ul>
        {summary.value.classes.map((name, index) => {
          const output = recognition && Math.max(0, Math.min(1, recognition.outputs[index] ?? 0));
          return (
            <Meter key={index} name={name} share={output ?? 0} text={output === undefined ? "" : percent(output)} />
          );
        })}
      </ul>
    </div>
  );
}
