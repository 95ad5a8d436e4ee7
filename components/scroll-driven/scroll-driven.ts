// The plugin that sets a stage's time from its passage through the viewport.

import { toTicks } from "../../src/math/ticks.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import type { StageHandle, StagePlugin } from "../player/plugin.ts";
import { passageOf } from "./passage.ts";

export function createPlugin(stage: StageHandle): StagePlugin {
  const { host } = stage;
  const listening = new AbortController();
  const { signal } = listening;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const sizes = new ResizeObserver(follow);
  /** The tick that the scroll last asked for. The page may play or seek until it asks for another. */
  let asked = NaN;

  function follow(): void {
    if (reducedMotion.matches || !stage.duration || signal.aborted) return;
    const seconds = passageOf(host) * stage.duration;
    if (toTicks(seconds) === asked) return;
    asked = toTicks(seconds);
    if (stage.mode === "play") stage.pause();
    stage.seek(seconds).catch(() => {
      // Code did not load, which the stage reports.
    });
  }

  /** Scroll events do not leave a shadow root. */
  function listen(): void {
    for (const box of selfAndAncestors(host)) {
      box.getRootNode().addEventListener("scroll", follow, { capture: true, passive: true, signal });
    }
  }

  const moves = { hostConnected: listen };
  host.addController(moves);
  listen();
  addEventListener("resize", follow, { signal });
  reducedMotion.addEventListener("change", follow, { signal });
  sizes.observe(host);
  sizes.observe(document.documentElement);

  return {
    /** For a reader who wants no motion the stage shows its poster frame and its play button. */
    get ownsPlayback(): boolean {
      return !reducedMotion.matches;
    },
    onChange(change): void {
      if (change === "load") asked = NaN;
      if (change === "load" || change === "duration") queueMicrotask(follow);
    },
    dispose(): void {
      listening.abort();
      sizes.disconnect();
      host.removeController(moves);
    },
  };
}
