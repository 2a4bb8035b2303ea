import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../engine";
import { bench, complain } from "../state/store";
import { breathe } from "../ui/breathe";

/** A link to the open work. A small one is there before the next frame, and a large one takes several. */
export function useLink(withWeights: boolean, view: View): string | undefined {
  const recipe = JSON.stringify([withWeights, view]);
  const [made, setMade] = useState<{ recipe: string; link: string }>();
  useLayoutEffect(() => {
    let isWanted = true;
    async function make(): Promise<void> {
      const draft = bench.link(location.href, withWeights, view);
      while (isWanted) {
        const link = draft.advance();
        if (link) {
          setMade({ recipe, link });
          break;
        }
        await breathe();
      }
      draft.free();
    }
    make().catch(complain);
    return () => {
      isWanted = false;
    };
  }, [recipe]);
  return made?.recipe === recipe ? made.link : undefined;
}
