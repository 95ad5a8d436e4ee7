// Takes the place of src/lazy.ts in stk.standalone.js. A classic script runs while the page is being parsed, so an
// element's children, and the tags that it refers to, may be still to come. Its code waits for them, as a module would.

import { type Lazy, lazy as lazyAtOnce } from "../../src/lazy.ts";

export * from "../../src/lazy.ts";

export const parsed: Promise<unknown> = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(null);
  else document.addEventListener("readystatechange", resolve, { once: true });
});

export function lazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  return lazyAtOnce(() => parsed.then(load));
}
