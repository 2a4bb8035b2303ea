import type { ComponentChildren } from "preact";
import { Help } from "../ui/fields";

export function Heading({ title, help, children }: { title: string; help: string; children?: ComponentChildren }) {
  return (
    <div class="heading">
      <h2>{title}</h2>
      <Help about={title} text={help} />
      {children}
    </div>
  );
}
