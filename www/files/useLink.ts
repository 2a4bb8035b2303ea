import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../engine";
import { bench, complain } from "../state/store";
import { type Steps, spread } from "../steps";

/** A link to the open work. A small one is there before the next frame, and a large one takes several. */
export function useLink(withWeights: boolean, view: View): string | undefined {
  const recipe = JSON.stringify([withWeights, view]);
  const [made, setMade] = useState<{ recipe: string; link: string }>();
  useLayoutEffect(() => {
    let isWanted = true;
    function* make(): Steps {
      const draft = bench.link(location.href, withWeights, view);
      let link = draft.advance();
      for (; !link && isWanted; link = draft.advance()) yield;
      draft.free();
      if (link && isWanted) setMade({ recipe, link });
    }
    spread(make()).catch(complain);
    return () => {
      isWanted = false;
    };
  }, [recipe]);
  return made?.recipe === recipe ? made.link : undefined;
}
