// The box of an element as something to stand on, in viewport pixels. This reads layout.

import type { Box } from "../../src/math/box.ts";
import { isBareText, seenBox } from "../page/seen-boxes.ts";

let ruler: CanvasRenderingContext2D | undefined;
/** By font, for one look at the page: a web font may have come by the next. */
const airs = new Map<string, number>();

/** A line of text has air above its capitals, and feet belong on the letters. */
function airAboveCapitals(element: Element): number {
  const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  if (!airs.size) queueMicrotask(() => airs.clear());
  if (!airs.has(font)) {
    ruler ??= document.createElement("canvas").getContext("2d")!;
    ruler.font = font;
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = ruler.measureText("H");
    airs.set(font, fontBoundingBoxAscent - actualBoundingBoxAscent || 0);
  }
  return airs.get(font)!;
}

export function standingBox(element: Element): Box {
  // A rule over a heading is an edge to stand on.
  if (getComputedStyle(element).borderTopWidth !== "0px") {
    return element.getClientRects()[0] ?? seenBox(element);
  }
  const box = seenBox(element);
  return isBareText(element) ? { ...box, top: box.top + airAboveCapitals(element) } : box;
}
