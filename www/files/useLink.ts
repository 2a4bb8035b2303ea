import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../engine";
import { whileBusy } from "../state/busy";
import { complain, isHuge, session } from "../state/store";

/** A link to the open work. There is none while a huge one is being made. */
export function useLink(withWeights: boolean, view: View): string | undefined {
  const recipe = JSON.stringify([withWeights, view]);
  const [made, setMade] = useState<{ recipe: string; link: string }>();
  useLayoutEffect(() => {
    whileBusy(isHuge(), () => setMade({ recipe, link: session.toLink(location.href, withWeights, view) })).catch(
      complain,
    );
  }, [recipe]);
  return made?.recipe === recipe ? made.link : undefined;
}
