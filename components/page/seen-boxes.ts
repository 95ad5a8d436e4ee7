// The part of an element that a reader sees. A heading's box spans the page, but only its words can be
// pointed at or underlined. This reads layout, and answers in viewport pixels.

import { type Box, emptyBox, joinBox } from "../../src/math/box.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";

const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading]";
/** Pixels above an element within which a heading is taken to be its own. */
const HEADING_REACH = 240;

/** Whether the element is nothing but its words: no background, no frame, no picture and no control. */
export function isBareText(element: Element): boolean {
  if (!element.textContent?.trim() || element.shadowRoot) return false;
  if (element instanceof SVGElement || /^(button|select|textarea)$/.test(element.localName)) return false;
  if (element.firstElementChild && element.querySelector("img, svg, canvas, video, input")) return false;
  const { backgroundColor, backgroundImage, borderTopWidth, borderLeftWidth } = getComputedStyle(element);
  // A rule over a heading is no frame.
  const isFramed = borderTopWidth !== "0px" && borderLeftWidth !== "0px";
  return backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none" && !isFramed;
}

/** One box for each line of its text, or its own boxes if it has a shape of its own. Each is `convert`ed first. */
export function seenLines(element: Element, convert = (rect: Box): Box => rect): Box[] {
  const lines: Box[] = [];
  for (const found of isBareText(element) ? textRects(element) : element.getClientRects()) {
    const rect = convert(found);
    if (rect.right - rect.left < 0.5) continue;
    const middle = (rect.top + rect.bottom) / 2;
    const last = lines.at(-1);
    if (last && middle > last.top && middle < last.bottom) joinBox(last, rect);
    else lines.push(joinBox(emptyBox(), rect));
  }
  return lines.length ? lines : [convert(element.getBoundingClientRect())];
}

export function seenBox(element: Element): Box {
  return seenLines(element).reduce(joinBox, emptyBox());
}

/** The heading that an element stands under, if that is near. */
export function headingOver(element: Element): Element | undefined {
  const { top } = element.getBoundingClientRect();
  if (element.matches(HEADINGS)) return;
  for (const box of selfAndAncestors(element)) {
    for (let before = box.previousElementSibling; before; before = before.previousElementSibling) {
      const { bottom, height } = before.getBoundingClientRect();
      if (!height || bottom > top + 1) continue;
      if (bottom < top - HEADING_REACH) return;
      const heading = before.matches(HEADINGS) ? before : [...before.querySelectorAll(HEADINGS)].at(-1);
      if (heading) return heading;
    }
  }
}

/** Shared, since every live range slows each change to the DOM until it is collected. */
let range: Range | undefined;

function* textRects(element: Element): Generator<DOMRect> {
  range ??= new Range();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    range.selectNodeContents(texts.currentNode);
    yield* range.getClientRects();
  }
}
