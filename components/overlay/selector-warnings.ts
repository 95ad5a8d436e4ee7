// Warns of an overlay's `platforms` and areas whose selectors find nothing, or too much.

import type { Scene } from "../../src/format/scene.ts";
import type { ElementTracker } from "../page/element-tracker.ts";
import { isSelector, missingMessage, PATIENCE } from "../page/find-elements.ts";
import type { StageHost } from "../player/plugin.ts";
import { emit } from "../shared/events.ts";
import { MOST_PLATFORMS } from "./page-space.ts";

/** The page is given a moment to render first. The result calls the checks off. */
export function checkSelectors(host: StageHost, { objects }: Scene, tracker: ElementTracker): () => void {
  const warn = (message: string): void => void emit(host, "stk-warning", { message });
  const later = (selector: string, check: () => void) =>
    setTimeout(check, isSelector(selector) ? PATIENCE : 0);
  const { platforms } = host;
  const timers = objects.flatMap((object) => {
    const selector = "selector" in object && object.selector;
    if (!selector) return [];
    return later(selector, () => {
      if (!tracker.first(selector)) {
        warn(`Area "${object.id}": ${missingMessage("selector", selector, host)}`);
      }
    });
  });
  if (platforms) {
    timers.push(later(platforms, () => {
      const { length } = tracker.all(platforms);
      if (!length) warn(missingMessage("platforms", platforms, host));
      if (length > MOST_PLATFORMS) {
        warn(`platforms="${platforms}" matches over ${MOST_PLATFORMS} elements. The rest are left out.`);
      }
    }));
  }
  return () => timers.forEach((timer) => clearTimeout(timer));
}
