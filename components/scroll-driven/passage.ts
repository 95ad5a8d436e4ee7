// How far an element is through its passage across the window, or across the box that scrolls it.

import { clamp } from "../../src/math/scalar.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import { scrollParent } from "../page/scroll-parent.ts";

/** The least scrolling that a scene is spread over, as a fraction of the window's height. */
const SHORTEST_PASSAGE = 0.5;

/** Pixels of scrolling from here to the start and to the end. */
type Stretch = [number, number];

/** While the whole element is in view, or fills the view; and a little longer if that would be too brief. */
function crossing({ top, bottom }: DOMRect, viewTop: number, viewHeight: number): Stretch {
  const [from, to] = [bottom - viewTop - viewHeight, top - viewTop].sort((a, b) => a - b);
  const widening = Math.max(0, viewHeight * SHORTEST_PASSAGE - (to - from)) / 2;
  return [from - widening, to + widening];
}

/** While a sticky element is held in place and its parent scrolls by. Null if nothing holds the element. */
function pinning(element: Element, pane: Element | null, viewTop: number): Stretch | null {
  const boxes = [...selfAndAncestors(element)];
  for (const [place, box] of boxes.slice(0, pane ? boxes.indexOf(pane) : -1).entries()) {
    const { position, top } = getComputedStyle(box);
    if (position !== "sticky") continue;
    const parent = boxes.slice(place + 1).find((outer) => getComputedStyle(outer).display !== "contents")!;
    if (parent === pane) return [-Infinity, Infinity];
    const track = parent.getBoundingClientRect();
    const travel = track.height - box.getBoundingClientRect().height;
    const from = track.top - viewTop - (parseFloat(top) || 0);
    if (travel > 1) return [from, from + travel];
  }
  return null;
}

/** From 0 to 1. Both ends can be reached, even at the top or the bottom of the page. This reads layout. */
export function passageOf(element: Element): number {
  const pane = scrollParent(element);
  const { scrollTop, scrollHeight, clientHeight } = pane ?? document.scrollingElement ??
    document.documentElement;
  const viewTop = pane ? pane.getBoundingClientRect().top + pane.clientTop : 0;
  const stretch = pinning(element, pane, viewTop) ??
    crossing(element.getBoundingClientRect(), viewTop, clientHeight);
  // The last pixel of a page cannot always be scrolled to.
  const [from, to] = stretch.map((offset) =>
    clamp(scrollTop + offset, 0, Math.max(0, scrollHeight - clientHeight - 1))
  );
  return to > from ? clamp((scrollTop - from) / (to - from), 0, 1) : scrollTop >= to ? 1 : 0;
}
