// Stand-ins for what a page cannot change by itself. The end-to-end tests change the real things.

import { afterTest, replace } from "./page.js";

/** Call it before mounting. It gives a function that switches the preference. */
export function preferReducedMotion(matches = true) {
  const real = matchMedia;
  const query = Object.assign(new EventTarget(), { matches, media: "(prefers-reduced-motion: reduce)" });
  replace(
    globalThis,
    "matchMedia",
    (media) => media.includes("prefers-reduced-motion") ? query : real(media),
  );
  return (value) => {
    query.matches = value;
    query.dispatchEvent(new Event("change"));
  };
}

export function setTabHidden(hidden) {
  replace(document, "hidden", hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

export function setPixelRatio(ratio) {
  replace(globalThis, "devicePixelRatio", ratio);
}

/** Each frame then counts as a twentieth of a second, so play is quick, and alike on any machine. Call it before mounting. */
export function driveFrames() {
  const request = requestAnimationFrame;
  let [real, driven] = [0, performance.now()];
  replace(globalThis, "requestAnimationFrame", (callback) =>
    request((now) => {
      if (now !== real) [real, driven] = [now, driven + 50];
      callback(driven);
    }));
}

let files = 0;

/**
 * Serves a file of the test's own at a fresh URL. `respond` gives text, data or a Response, or a promise
 * of one. The result counts its `requests`.
 */
export function serve(respond, extension = "stk") {
  const file = { url: new URL(`/served/${++files}.${extension}`, location.href).href, requests: 0 };
  const previous = fetch;
  replace(globalThis, "fetch", async (url, options) => {
    if (String(url) !== file.url) return previous(url, options);
    file.requests++;
    const body = await respond();
    return body instanceof Response
      ? body
      : new Response(typeof body === "string" ? body : JSON.stringify(body));
  });
  return file;
}

/** Counts the calls that would force a layout, until the test ends. */
function countLayoutReads() {
  const reads = { count: 0 };
  const spy = (object, key, kind) => {
    const before = Object.getOwnPropertyDescriptor(object, key);
    Object.defineProperty(object, key, {
      ...before,
      [kind](...parts) {
        reads.count++;
        return before[kind].apply(this, parts);
      },
    });
    afterTest(() => Object.defineProperty(object, key, before));
  };
  for (const key of ["getBoundingClientRect", "getClientRects"]) spy(Element.prototype, key, "value");
  spy(Range.prototype, "getClientRects", "value");
  for (const key of ["offsetWidth", "offsetHeight"]) spy(HTMLElement.prototype, key, "get");
  for (const key of ["clientWidth", "scrollHeight"]) spy(Element.prototype, key, "get");
  return reads;
}

/** Counts the layout reads made inside animation frames, over `wait()`. */
export async function layoutReadsInFrames(wait) {
  const reads = countLayoutReads();
  const request = requestAnimationFrame;
  let inFrames = 0;
  let frames = 0;
  replace(globalThis, "requestAnimationFrame", (callback) =>
    request((now) => {
      const before = reads.count;
      callback(now);
      inFrames += reads.count - before;
      frames++;
    }));
  await wait();
  if (!frames) throw new Error("Nothing asked for a frame, so nothing was measured.");
  return inFrames;
}
