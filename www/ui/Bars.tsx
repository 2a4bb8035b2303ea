interface BarsProps {
  label: string;
  counts: number[];
  /** Spread evenly from the left edge to the right one. */
  ticks: string[];
  note?: string;
  isAccented?: boolean;
}

/** A histogram that stretches to its room. */
export function Bars({ label, counts, ticks, note, isAccented }: BarsProps) {
  const most = Math.max(1, ...counts);
  const bars = counts.map((count, bin) => `M${bin + 0.08} 1h0.84v${(-count / most).toFixed(3)}h-0.84z`);
  return (
    <div class={`bars ${isAccented ? "accented" : ""}`}>
      <svg viewBox={`0 0 ${counts.length || 1} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
        <path d={bars.join("")} />
      </svg>
      <div class="row spread caption">
        {ticks.map((tick, index) => (
          <span key={index}>{tick}</span>
        ))}
      </div>
      {note && <span class="bars-note">{note}</span>}
    </div>
  );
}
