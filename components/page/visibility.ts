// Whether a reader can get to see an element by scrolling. This reads layout.

import type { Box } from "../../src/math/box.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import { clippingBoxes, isInTopLayer } from "./scroll-parent.ts";

/** Text for screen readers is kept in a box of one pixel. */
const SMALLEST = 1.5;
const CLIPPED_AWAY = /^(inset\((50%\)|.*\b100%)|circle\(0(px|%)[ )])/;

const AXES = [
  { from: "left", to: "right", overflow: "overflowX", offset: "scrollLeft", size: "scrollWidth" },
  { from: "top", to: "bottom", overflow: "overflowY", offset: "scrollTop", size: "scrollHeight" },
] as const;

export function isRendered(element: Element): boolean {
  return element.checkVisibility?.() ??
    (element.getClientRects().length > 0 && !closedDetails(element).length);
}

/** The closed <details> that hide an element, innermost first. */
export function closedDetails(element: Element): HTMLDetailsElement[] {
  const path = [...selfAndAncestors(element)];
  return path.filter((box, index): box is HTMLDetailsElement =>
    index > 0 && box instanceof HTMLDetailsElement && !box.open && path[index - 1].localName !== "summary"
  );
}

export function windowBox(): Box {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  return { left: 0, top: 0, right: clientWidth, bottom: Math.max(clientHeight, innerHeight) };
}

/** False for one that is transparent, clipped away, or off the screen where no scrolling reaches. */
export function canBeSeen(element: Element): boolean {
  if (!isRendered(element) || isFadedOut(element)) return false;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const box = { left, top, right, bottom };
  // An empty anchor or a rule is still a place to go to.
  const slack = (size: number): number => size < SMALLEST ? 0 : SMALLEST;
  const least = { left: slack(right - left), top: slack(bottom - top) };
  const { boxes, isFixed } = clippingBoxes(element);
  const root = document.scrollingElement ?? document.documentElement;
  return [...boxes, root].every((outer) => {
    const frame = outer === root ? windowBox() : outer.getBoundingClientRect();
    const style = getComputedStyle(outer);
    return AXES.every((axis) => {
      const { from, to } = axis;
      const overflow = style[axis.overflow];
      if (outer !== root && overflow === "visible") return true;
      // A page that stops scrolling down, as under a dialog, does so only for a while.
      const scrolls = outer === root
        ? !isFixed && (from === "top" || !hidesSideways())
        : /auto|scroll/.test(overflow);
      const runsBackwards = from === "left"
        ? style.direction === "rtl"
        : style.flexDirection === "column-reverse";
      const length = outer[axis.size];
      const start = (runsBackwards ? frame[to] - length : frame[from]) - outer[axis.offset];
      const [low, high] = scrolls ? [start, start + length] : [frame[from], frame[to]];
      const shown = Math.min(Math.min(box[to], high) - Math.max(box[from], low), frame[to] - frame[from]);
      box[from] = scrolls ? frame[from] : Math.max(box[from], low);
      box[to] = scrolls ? frame[to] : Math.min(box[to], high);
      return shown >= least[from];
    });
  });
}

function hidesSideways(): boolean {
  return [document.documentElement, document.body].some((box) =>
    /hidden|clip/.test(getComputedStyle(box).overflowX)
  );
}

function isFadedOut(element: Element): boolean {
  if (getComputedStyle(element).visibility !== "visible") return true;
  for (const box of selfAndAncestors(element)) {
    const { opacity, clipPath, clip } = getComputedStyle(box);
    if (opacity === "0" || CLIPPED_AWAY.test(clipPath) || /^rect\(([01]px,? ?){4}\)/.test(clip)) return true;
    if (isInTopLayer(box)) break;
  }
  return false;
}
