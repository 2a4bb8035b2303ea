import type { ComponentChildren } from "preact";

/** An item of a list, with a bar for its share. */
export function Meter({ name, share, text }: { name: ComponentChildren; share: number; text: string }) {
  return (
    <li class="meter" style={{ "--share": Math.max(0, Math.min(1, share || 0)) }}>
      <span>{name}</span>
      <span class="meter-bar" />
      <strong>{text}</strong>
    </li>
  );
}
