// Scrolls an element into view, and out from under whatever is fixed over the page. This reads layout.

import { type Box, boxCentre } from "../../src/math/box.ts";
import { clamp, lerp } from "../../src/math/scalar.ts";
import type { Tracked } from "./element-tracker.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import { clippingBoxes, scrollParent } from "./scroll-parent.ts";
import { windowBox } from "./visibility.ts";

/** CSS pixels that a guide needs above its feet to stand and speak, and that are kept below an element. */
const HEADROOM = 180;
const FOOTROOM = 24;
/** Shares of the view, from its top, between which an element is put for a guide that is on its way there. */
const HIGHEST = 0.4;
const LOWEST = 0.75;
/** Bars are looked for this many pixels apart, over this share of the window from its top and its bottom. */
const PROBE_STEP = 16;
const BAR_ZONE = 0.4;

function behaviour(): ScrollBehavior {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
}

/** The fixed or sticky box that is painted at a point, unless the element is part of it. */
function barAt(x: number, y: number, own: Element[]): Element | undefined {
  let hit = document.elementFromPoint(x, y);
  if (!hit || hit.localName.startsWith("stk-")) return;
  for (let inner; (inner = hit.shadowRoot?.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
  return [...selfAndAncestors(hit)].find((box) =>
    !own.includes(box) && /fixed|sticky/.test(getComputedStyle(box).position)
  );
}

/** The window, less the headers and banners in the element's column. */
function clearView(element: Element): Box {
  const view = windowBox();
  const height = view.bottom;
  const own = [...selfAndAncestors(element)];
  const { left, right } = element.getBoundingClientRect();
  for (const x of [left + 2, (left + right) / 2, right - 2]) {
    for (let depth = 1; depth < height * BAR_ZONE; depth += PROBE_STEP) {
      const [above, below] = [depth, height - depth].map((y) =>
        y >= view.top && y <= view.bottom ? barAt(clamp(x, 0, view.right - 1), y, own) : undefined
      ).map((bar) => bar?.getBoundingClientRect());
      // A taller one is a sidebar or a backdrop, which no scrolling gets past.
      if (above && above.bottom < height / 2) view.top = Math.max(view.top, above.bottom);
      if (below && below.top > height / 2) view.bottom = Math.min(view.bottom, below.top);
    }
  }
  return view;
}

/** How far to scroll so that a span, with `room` after it, lies between `low` and `high`. */
function shortfall(from: number, to: number, low: number, high: number, room: number): number {
  const spare = high - low - (to - from);
  const hasRoom = high - to >= Math.min(room, spare - FOOTROOM);
  if (from >= low - 1 && to <= high + 1 && hasRoom) return 0;
  return from - low -
    Math.max(Math.min(spare / 2, spare - room), spare < 0 ? FOOTROOM : Math.min(spare / 2, FOOTROOM));
}

export interface Scrolling {
  /** Makes it in part, from 0 to 1. */
  play(fraction: number, behavior?: ScrollBehavior): void;
}

/** Scrolls at once, with `room` pixels below it and its `heading` above. The result can take that back and redo it. */
export function scrollToShow(element: Element, room = 0, heading?: Element): Scrolling {
  const { boxes, isFixed } = clippingBoxes(element);
  const root = document.scrollingElement ?? document.documentElement;
  const panes = [...boxes.filter((box) => /auto|scroll/.test(getComputedStyle(box).overflow)), root];
  const offsets = (): number[][] => panes.map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  const before = offsets();
  // Twice, since a sticky bar takes its place only once the page has scrolled.
  for (const pane of [...panes, ...panes]) {
    if (pane === root && isFixed) continue;
    const view = clearView(element);
    const frame = pane === root ? view : pane.getBoundingClientRect();
    const isAround = frame.top < view.bottom && frame.bottom > view.top && pane === panes.at(-2);
    const [low, high] = isAround
      ? [Math.max(frame.top, view.top), Math.min(frame.bottom, view.bottom)]
      : [frame.top, frame.bottom];
    const box = element.getBoundingClientRect();
    const { scrollTop } = pane;
    const lead = pane === root && heading ? box.top - heading.getBoundingClientRect().top : 0;
    // On a low screen, the element itself comes first.
    const from = box.top - (lead + room + Math.min(box.height, room) < high - low ? lead : 0);
    const top = shortfall(from, box.bottom, low, high, pane === root ? room : 0);
    pane.scrollBy({
      left: shortfall(box.left, box.right, frame.left, frame.right, 0),
      top,
      behavior: "instant",
    });
    // A sticky element stays where it is, and the page should too.
    if (boxCentre(element.getBoundingClientRect()).y === boxCentre(box).y) {
      pane.scrollTo({ top: scrollTop, behavior: "instant" });
    }
  }
  const after = offsets();
  return {
    play: (fraction, behavior = "instant") =>
      panes.forEach((pane, index) => {
        if (String(before[index]) === String(after[index])) return;
        const [left, top] = before[index].map((from, axis) => lerp(from, after[index][axis], fraction));
        pane.scrollTo({ left, top, behavior });
      }),
  };
}

export function reveal(element: Element): void {
  const scrolling = scrollToShow(element);
  scrolling.play(0);
  scrolling.play(1, behaviour());
}

/** For a guide that scrolls with the page, and should not be left behind. `feet` is in viewport pixels. */
export function revealWithGuide({ element, box }: Tracked, overlay: Element, feet: number): void {
  const pane = scrollParent(overlay);
  const isApart = scrollParent(element) !== pane || box.right < 0 || box.left > innerWidth;
  if (isApart || isPinned(element)) return reveal(element);
  const frame = pane?.getBoundingClientRect();
  const view = clearView(element);
  const padding = parseFloat(getComputedStyle(pane ?? document.documentElement).scrollPaddingTop) || 0;
  const top = Math.max(Math.max(frame?.top ?? 0, 0) + padding, view.top);
  const height = Math.min(frame?.bottom ?? Infinity, view.bottom) - top;
  const headroom = Math.min(HEADROOM, height * HIGHEST);
  if (box.top >= top + headroom && box.bottom <= top + height) return;
  const lowest = clamp(height - FOOTROOM - (box.bottom - box.top), headroom, height * LOWEST);
  const place = Math.min(Math.max(headroom + box.top - feet, height * HIGHEST), lowest);
  (pane ?? globalThis).scrollBy({ top: box.top - top - place, behavior: behaviour() });
}

/** Whether it is in a fixed or sticky bar, and so keeps its place in the window. */
export function isPinned(element: Element): boolean {
  const pane = scrollParent(element);
  for (const box of selfAndAncestors(element)) {
    if (box === pane) break;
    if (/fixed|sticky/.test(getComputedStyle(box).position)) return true;
  }
  return false;
}
