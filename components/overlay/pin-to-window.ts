// Keeps an overlay's picture over the window, and steady against the page while that scrolls.

import { clamp } from "../../src/math/scalar.ts";

/** Pixels of scrolling that the compositor follows. */
const SCROLL_RANGE = 1e6;
/** A scroll bar, or a phone's address bar, may take this many pixels from the window. */
const CHROME = 120;

declare const ScrollTimeline: (new () => AnimationTimeline) | undefined;

/**
 * An ancestor with a transform, a filter or containment captures whatever is `position: fixed`. The top layer
 * escapes it, but also covers the page's own menus, so it is used only then. This reads layout.
 */
export function escapeAncestors(host: HTMLElement): void {
  const { left, top, width, height } = host.getBoundingClientRect();
  const fillsWindow = Math.abs(left) < 20 && !top && Math.abs(width - innerWidth) < CHROME &&
    Math.abs(height - innerHeight) < CHROME;
  if (fillsWindow || !width || !host.showPopover || host.matches(":popover-open")) return;
  host.popover = "manual";
  // WebKit keeps the box that the ancestor gave it, unless that is laid out afresh.
  host.hidden = true;
  host.getBoundingClientRect();
  host.hidden = false;
  host.showPopover();
}

/** Keeps what scrolls with a box from showing outside it. `element` has its corner at the window's. */
export function clipTo(element: HTMLElement, opening: DOMRect | null): void {
  const { x, y, width, height } = opening ?? {};
  element.style.clipPath = opening ? `path("M${x} ${y}h${width}v${height}H${x}Z")` : "";
}

/**
 * Browsers scroll on another thread, ahead of any script, so a figure redrawn on `scroll` would swim over the
 * text. Where it can, the compositor carries the picture along, and each drawing puts it back.
 */
export class ScrollCarrier {
  #picture: HTMLElement;
  #carrying?: Animation;

  constructor(picture: HTMLElement) {
    this.#picture = picture;
    if (typeof ScrollTimeline === "undefined") return;
    const options = { timeline: new ScrollTimeline(), rangeStart: "0px", rangeEnd: `${SCROLL_RANGE}px` };
    this.#carrying = picture.animate({ translate: ["0 0", `0 ${-SCROLL_RANGE}px`] }, {
      ...options,
      fill: "both",
    });
  }

  /** Call it on each scroll of the page. */
  catchUp(): void {
    if (this.#carrying) this.#picture.style.transform = `translateY(${clamp(scrollY, 0, SCROLL_RANGE)}px)`;
  }

  dispose(): void {
    this.#carrying?.cancel();
    this.#picture.style.transform = "";
  }
}
