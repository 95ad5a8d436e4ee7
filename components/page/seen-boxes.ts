// The part of an element that a reader sees. A heading's box spans the page, but only its words can be
// pointed at or underlined. This reads layout, and answers in viewport pixels.

import { type Box, emptyBox, joinBox } from "../../src/math/box.ts";

/** Whether the element is nothing but its words: no background, no frame, no picture and no control. */
export function isBareText(element: Element): boolean {
  if (!element.textContent?.trim() || element.shadowRoot) return false;
  if (element instanceof SVGElement || /^(button|select|textarea)$/.test(element.localName)) return false;
  if (element.firstElementChild && element.querySelector("img, svg, canvas, video, input")) return false;
  const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(element);
  return backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none" && borderTopWidth === "0px";
}

/** One box for each line of its text, or its own boxes if it has a shape of its own. */
export function seenLines(element: Element): Box[] {
  const lines: Box[] = [];
  for (const rect of isBareText(element) ? textRects(element) : element.getClientRects()) {
    if (!rect.width) continue;
    const middle = (rect.top + rect.bottom) / 2;
    const last = lines.at(-1);
    if (last && middle > last.top && middle < last.bottom) joinBox(last, rect);
    else lines.push(joinBox(emptyBox(), rect));
  }
  return lines.length ? lines : [element.getBoundingClientRect()];
}

export function seenBox(element: Element): Box {
  return seenLines(element).reduce(joinBox, emptyBox());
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
