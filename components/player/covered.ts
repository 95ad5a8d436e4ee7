// Whether a stage lies under something opaque, or faces away: a stack of slides, the back of a card. This reads layout.

import { selfAndAncestors, windowOf } from "../shared/ancestors.ts";
import { opacityOf } from "../shared/concealed.ts";

/** Where to look, across and down the part that is in the window. */
const FRACTIONS = [0.5, 0.1, 0.9];

function isOpaque(element: Element): boolean {
  // A computed colour names its alpha only if that is below 1.
  return !/^rgba|\//.test(getComputedStyle(element).backgroundColor) && opacityOf(element) === 1;
}

/** A pointer misses what faces away or is clipped. It also misses what is inert, which can be seen. */
function isTurnedOrClipped(element: Element): boolean {
  const boxes = [...selfAndAncestors(element)];
  if (getComputedStyle(element).pointerEvents === "none" || boxes.some((box) => box.hasAttribute("inert"))) {
    return false;
  }
  return boxes.map((box) => getComputedStyle(box)).some(({ backfaceVisibility, clipPath }) =>
    backfaceVisibility === "hidden" || clipPath !== "none"
  );
}

export function isCovered(element: Element): boolean {
  const { innerWidth, innerHeight } = windowOf(element);
  const box = element.getBoundingClientRect();
  const along = (from: number, to: number, most: number): number[] =>
    FRACTIONS.map((fraction) => Math.max(from, 0) * (1 - fraction) + Math.min(to, most) * fraction);
  const isCoveredAt = (x: number, y: number): boolean => {
    const stack = (element.getRootNode() as Document).elementsFromPoint(x, y);
    const depth = stack.findIndex((each) => element.contains(each));
    return depth < 0 ? isTurnedOrClipped(element) : stack.slice(0, depth).some(isOpaque);
  };
  return along(box.left, box.right, innerWidth).every((x) =>
    along(box.top, box.bottom, innerHeight).every((y) => isCoveredAt(x, y))
  );
}
