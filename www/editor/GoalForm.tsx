import type { Condition, Measure, Step } from "../engine";
import { t } from "../i18n";
import { settingText } from "../i18n/describe";
import { MEASURES } from "../i18n/terms";
import { type Bound, boundIn, conditionText, isShare } from "../lessons/conditions";
import { notify } from "../state/notices";
import { act, session, summary } from "../state/store";
import { Help, NumberInput } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Menu } from "../ui/Menu";

const conditionOf = ({ side, measure, limit }: Bound): Condition =>
  side === "atLeast" ? { atLeast: [measure, limit] } : { atMost: [measure, limit] };

function usualBound(measure: Measure): Bound {
  if (isShare(measure) || measure === "testR2") return { side: "atLeast", measure, limit: 0.95 };
  return { side: "atMost", measure, limit: measure === "weights" ? 40 : measure === "epochs" ? 300 : 0.1 };
}

export function GoalForm({
  step,
  scene,
  onChange,
}: {
  step: Step;
  scene: object | undefined;
  onChange: (part: Step) => void;
}) {
  const { goal = [], solution = [] } = step;
  const add = () => {
    const first = summary.peek().task === "classification" ? "testAccuracy" : "testR2";
    onChange({ goal: [...goal, conditionOf(usualBound(goal.length === 0 ? first : "weights"))] });
  };
  const takeSolution = () =>
    act(() => {
      const settings = session.settingsSince(JSON.stringify(scene));
      if (settings.length === 0)
        notify(t("The settings on the screen are the scene's own. Close this form, change them, and come back."));
      onChange({ solution: settings });
    });
  return (
    <div class="form-list">
      {goal.length > 0 && <strong>{t("Goal")}</strong>}
      {goal.map((condition, index) => {
        const [bound, number] = [boundIn(condition), index + 1];
        return (
          <div key={index} class="row condition">
            {bound ? (
              <BoundForm
                bound={bound}
                number={number}
                onChange={(next) => onChange({ goal: goal.with(index, conditionOf(next)) })}
              />
            ) : (
              <span class="grow">{conditionText(condition)}</span>
            )}
            <IconButton
              icon="trash"
              label={t("Remove: {what}", { what: conditionText(condition) })}
              onClick={() => onChange({ goal: goal.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <div class="row wrap">
        <button type="button" onClick={add}>
          {goal.length === 0 ? t("Add a goal") : t("Add a condition")}
        </button>
        {goal.length > 0 && (
          <>
            <button type="button" onClick={takeSolution}>
              {t("Take my solution from the screen")}
            </button>
            <Help
              about={t("Solution")}
              text={t(
                "Set the playground up so that it meets the goal, and then press this. Check goals trains under these settings, and students who have used every hint can ask for them, unless the lesson is marked.",
              )}
            />
          </>
        )}
      </div>
      {goal.length > 0 && solution.length > 0 && (
        <p class="caption">{`${t("Solution")}: ${solution.map(settingText).join(" · ")}`}</p>
      )}
    </div>
  );
}

function BoundForm({ bound, number, onChange }: { bound: Bound; number: number; onChange: (bound: Bound) => void }) {
  const unit = isShare(bound.measure) ? 100 : 1;
  const measures = Object.fromEntries(Object.entries(MEASURES).map(([measure, name]) => [measure, t(name)]));
  const tidy = (value: number) => Number(value.toPrecision(12));
  return (
    <>
      <Menu
        label={t("Measure {number}", { number })}
        value={bound.measure}
        names={measures}
        onChange={(measure) => onChange(usualBound(measure))}
      />
      <Menu
        label={t("Comparison {number}", { number })}
        value={bound.side}
        names={{ atLeast: t("at least"), atMost: t("at most") }}
        onChange={(side) => onChange({ ...bound, side })}
      />
      <NumberInput
        label={t("Limit {number}", { number })}
        value={tidy(bound.limit * unit)}
        onCommit={(limit) => onChange({ ...bound, limit: tidy(limit / unit) })}
      />
      <span class="unit-sign">{unit === 100 && "%"}</span>
    </>
  );
}
