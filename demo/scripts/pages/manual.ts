// The manual: each example's frame is as tall as its page, and has a button that starts it again.

import { find } from "../dom.ts";

/** An example that is pinned to its window, or laid over it, has no height of its own. */
const MIN_HEIGHT = 240;
const MAX_HEIGHT = 720;

for (const result of document.querySelectorAll(".result")) {
  const frame = find<HTMLIFrameElement>("iframe", result);
  const sizes = new ResizeObserver(([{ borderBoxSize: [{ blockSize }] }]) => {
    frame.style.height = `${Math.min(Math.max(Math.ceil(blockSize), MIN_HEIGHT), MAX_HEIGHT)}px`;
  });
  const watch = (): void => {
    sizes.disconnect();
    const root = frame.contentDocument?.documentElement;
    if (root) sizes.observe(root);
  };
  frame.addEventListener("load", watch);
  watch();
  find("button", result).addEventListener("click", () => frame.contentWindow!.location.reload());
}
