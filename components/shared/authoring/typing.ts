// A field reports its value when it is left. Saving, or leaving the page, cannot wait for that.

import { isTyping } from "./commands.ts";

/** Gives a function that makes the field being typed in, anywhere in a tool's panels, report at once. */
export function watchTyping(host: HTMLElement, signal?: AbortSignal): () => void {
  let unreported: EventTarget | undefined;
  const forget = (): void => unreported = undefined;
  host.addEventListener("input", (event) => {
    const [field] = event.composedPath();
    if (!isTyping(event) || !(field as Element).closest(".authoring")) return;
    unreported = field;
    for (const type of ["change", "blur"]) field.addEventListener(type, forget, { once: true });
  }, { signal });
  return () => unreported?.dispatchEvent(new Event("change"));
}
