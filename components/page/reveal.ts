// Scrolls the element of an action into view. This reads layout.

import { clamp } from "../../src/math/scalar.ts";
import type { Tracked } from "./element-tracker.ts";
import { scrollParent } from "./scroll-parent.ts";

/** CSS pixels that a guide needs above its feet to stand and speak, and that are kept below an element. */
const HEADROOM = 180;
const FOOTROOM = 24;
/** Shares of the view, from its top, between which an element is put for a guide that is on its way there. */
const HIGHEST = 0.4;
const LOWEST = 0.75;

function behaviour(): ScrollBehavior {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
}

export function reveal({ element, box }: Tracked): void {
  const inView = box.top >= 0 && box.bottom <= innerHeight;
  // "nearest" still reaches an element that is hidden in a scrolling box of its own.
  element.scrollIntoView({ block: inView ? "nearest" : "center", inline: "nearest", behavior: behaviour() });
}

/** For a guide that scrolls with the page, and should not be left behind. `feet` is in viewport pixels. */
export function revealWithGuide(target: Tracked, overlay: Element, feet: number): void {
  const { element, box } = target;
  const pane = scrollParent(overlay);
  if (scrollParent(element) !== pane || box.right < 0 || box.left > innerWidth) return reveal(target);
  const frame = pane?.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(pane ?? document.documentElement).scrollPaddingTop) || 0;
  const top = Math.max(frame?.top ?? 0, 0) + covered;
  const height = Math.min(frame?.bottom ?? Infinity, innerHeight) - top;
  const headroom = Math.min(HEADROOM, height * HIGHEST);
  if (box.top >= top + headroom && box.bottom <= top + height) return;
  const lowest = clamp(height - FOOTROOM - (box.bottom - box.top), headroom, height * LOWEST);
  const place = Math.min(Math.max(headroom + box.top - feet, height * HIGHEST), lowest);
  (pane ?? globalThis).scrollBy({ top: box.top - top - place, behavior: behaviour() });
}
