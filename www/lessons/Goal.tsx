// A goal's conditions, each with how things stand.

import { useMemo } from "preact/hooks";
import type { Judgement } from "../engine";
import { t } from "../i18n";
import { CONTROLS } from "../i18n/terms";
import { atStart, edits, session, settings } from "../state/store";
import { boundIn, conditionText, measureText } from "./conditions";

/** What keeps a goal out of reach, however long training goes on. */
export function obstacleIn({ findings, changedControls, hasOtherData }: Judgement): string | undefined {
  if (hasOtherData) return t("The points are no longer the lesson's own. Undo brings them back.");
  if (changedControls.length > 0)
    return t("This step needs the lesson's own setting of: {controls}.", {
      controls: changedControls.map((control) => t(CONTROLS[control])).join(", "),
    });
  const failing = findings.filter(({ holds }) => !holds).map(({ condition }) => condition);
  const isLate = failing.map(boundIn).some((bound) => bound?.measure === "epochs" && bound.side === "atMost");
  const isSpoilt = !atStart.value && failing.some((condition) => typeof condition === "object" && !boundIn(condition));
  if (isLate || isSpoilt) return t("This run can no longer meet the goal. Press Reset to start again.");
}

interface GoalProps {
  judgement: Judgement;
  isQuiet: boolean;
  /** It is won by finding the right settings. */
  isChallenge?: boolean;
}

export function Goal({ judgement, isQuiet, isChallenge }: GoalProps) {
  const hasCarriedOn = useMemo(() => isChallenge && session.marks().length > 0, [isChallenge, edits.value]);
  const isSealed =
    settings.value.view.sealTest &&
    judgement.findings.some(({ condition }) => boundIn(condition)?.measure.startsWith("test"));
  const note = obstacleIn(judgement) ?? (isSealed && t("The test score counts once you ask to see it."));
  return (
    <div class="goal">
      <ul aria-label={t("Goal")}>
        {judgement.findings.map(({ condition, value, holds }, index) => {
          const bound = boundIn(condition);
          return (
            <li key={index} data-holds={holds}>
              <span role="img" aria-label={holds ? t("met") : t("not met")}>
                {holds ? "✓" : "○"}
              </span>
              <span class="grow">{conditionText(condition)}</span>
              {bound && <span class="caption">{t("now {value}", { value: measureText(bound.measure, value) })}</span>}
            </li>
          );
        })}
      </ul>
      {note && !isQuiet && <p class="problem">{note}</p>}
      {hasCarriedOn && !note && !isQuiet && (
        <p class="caption">
          {t("The network still has its old weights. Press Reset to try your settings from the start.")}
        </p>
      )}
    </div>
  );
}
