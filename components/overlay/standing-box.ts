// The box of an element as something to stand on, in viewport pixels. This reads layout.

import type { Box } from "../../src/math/box.ts";
import { isBareText, seenBox } from "../page/seen-boxes.ts";

let ruler: CanvasRenderingContext2D | undefined;

/** A line of text has air above its capitals, and feet belong on the letters. */
function airAboveCapitals(element: Element): number {
  const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  const { fontBoundingBoxAscent, actualBoundingBoxAscent } = ruler.measureText("H");
  return fontBoundingBoxAscent - actualBoundingBoxAscent || 0;
}

export function standingBox(element: Element): Box {
  const box = seenBox(element);
  return isBareText(element) ? { ...box, top: box.top + airAboveCapitals(element) } : box;
}
