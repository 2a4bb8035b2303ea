import { t } from "../i18n";
import { act, session, status } from "../state/store";
import { pause, training } from "../state/transport";

export function rewindTo(epoch: number): void {
  pause();
  act(() => session.rewind(epoch));
}

export function Rewind() {
  // While training, the thumb rests at the end and nothing needs to be read.
  const now = training.value ? undefined : status.value.epoch;
  const moments = now === undefined ? [] : [...session.rewindEpochs()];
  const last = now === undefined ? 1 : moments.length - 1;
  const place = now === undefined ? 1 : moments.findLastIndex((epoch) => epoch <= now);
  return (
    <label class="rewind">
      {t("Rewind")}
      <input
        type="range"
        min={0}
        max={Math.max(1, last)}
        value={last < 1 ? 1 : place}
        disabled={last < 1}
        aria-valuetext={now === undefined ? undefined : `${t("Epoch")} ${now}`}
        onPointerDown={pause}
        onKeyDown={({ key }) => key.startsWith("Arrow") && pause()}
        onInput={({ currentTarget }) => now !== undefined && rewindTo(moments[currentTarget.valueAsNumber] ?? now)}
      />
    </label>
  );
}
