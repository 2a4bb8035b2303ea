import { useEffect, useRef, useState } from "preact/hooks";
import { compiledModule, type Selection } from "../engine";
import { t } from "../i18n";
import type { Draft, Reply, Request } from "./table-worker";
import TableWorker from "./table-worker?worker&inline";

interface Drafting {
  /** Nothing while the text is still being read. */
  draft: Draft | Error | undefined;
  /** A choice of columns that the draft does not show yet. */
  pending: Selection | undefined;
  choose: (selection: Selection) => void;
}

/** Reads a table's text on a worker. */
export function useDraft(text: string | undefined): Drafting {
  const worker = useRef<Worker | undefined>(undefined);
  const [draft, setDraft] = useState<Draft | Error>();
  const [unanswered, setUnanswered] = useState<Selection[]>([]);
  useEffect(() => {
    if (text === undefined) return;
    const reader = new TableWorker();
    worker.current = reader;
    reader.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker.current !== reader) return;
      setDraft("preview" in data ? data : new Error(data.message, { cause: data.cause }));
      setUnanswered((choices) => choices.slice(1));
    };
    reader.onerror = () => setDraft(new Error(t("A background worker could not start.")));
    reader.postMessage({ module: compiledModule, text } satisfies Request);
    return () => {
      reader.terminate();
      worker.current = undefined;
      setDraft(undefined);
      setUnanswered([]);
    };
  }, [text]);

  const choose = (selection: Selection) => {
    setUnanswered((choices) => [...choices, selection]);
    worker.current?.postMessage({ selection } satisfies Request);
  };
  return { draft, pending: unanswered.at(-1), choose };
}
