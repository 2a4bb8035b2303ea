import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../engine";
import { bench, complain } from "../state/store";
import { finishing, type Steps, spread } from "../steps";

/** A link to the open work. A small one is there before the next frame, and a large one takes several. */
export function useLink(withWeights: boolean, view: View): string | undefined {
  const recipe = JSON.stringify([withWeights, view]);
  const [made, setMade] = useState<{ recipe: string; link: string }>();
  useLayoutEffect(() => {
    function* make(): Steps {
      setMade({ recipe, link: yield* finishing(bench.link(location.href, withWeights, view)) });
    }
    const steps = make();
    spread(steps).catch(complain);
    return () => void steps.return();
  }, [recipe]);
  return made?.recipe === recipe ? made.link : undefined;
}
