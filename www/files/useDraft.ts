import { useEffect, useRef, useState } from "preact/hooks";
import { compiledModule, type Selection } from "../engine";
import { t } from "../i18n";
import type { Draft, Reply, Request } from "./table-worker";
import TableWorker from "./table-worker?worker&inline";

interface Drafting {
  /** Nothing while the text is still being read. */
  draft: Draft | Error | undefined;
  /** What the person has said so far. */
  selection: Selection;
  /** The draft does not show all of that yet. */
  isPending: boolean;
  choose: (selection: Selection) => void;
}

/** Reads a table's text on a worker. */
export function useDraft(text: string | undefined): Drafting {
  const worker = useRef<Worker | undefined>(undefined);
  const [draft, setDraft] = useState<Draft | Error>();
  const [selection, setSelection] = useState<Selection>({});
  const [unanswered, setUnanswered] = useState(0);
  useEffect(() => {
    if (text === undefined) return;
    const reader = new TableWorker();
    worker.current = reader;
    reader.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker.current !== reader) return;
      setDraft("preview" in data ? data : new Error(data.message, { cause: data.cause }));
      setUnanswered((count) => Math.max(0, count - 1));
    };
    reader.onerror = () => setDraft(new Error(t("A background worker could not start.")));
    reader.postMessage({ module: compiledModule, text } satisfies Request);
    return () => {
      reader.terminate();
      worker.current = undefined;
      setDraft(undefined);
      setUnanswered(0);
      setSelection({});
    };
  }, [text]);

  const choose = (selection: Selection) => {
    setSelection(selection);
    setUnanswered((count) => count + 1);
    worker.current?.postMessage({ selection } satisfies Request);
  };
  return { draft, selection, isPending: unanswered > 0, choose };
}
