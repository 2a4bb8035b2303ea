import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { sayDownloadFailed } from "../state/notices";

/** A large view, whose code is downloaded when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      load().then((component) => {
        loaded.value = component;
      }, sayDownloadFailed);
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
