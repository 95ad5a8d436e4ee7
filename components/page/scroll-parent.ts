// The boxes around an element, through slots and shadow roots: which hold it, and which of them scrolls.

import { selfAndAncestors } from "../shared/ancestors.ts";

/** Like `closest`, but across shadow roots. */
export function closestAround(element: Element | null | undefined, selector: string): Element | undefined {
  return element ? [...selfAndAncestors(element)].find((each) => each.matches(selector)) : undefined;
}

/** An open popover or a modal dialog, which no ancestor clips, fades or transforms. */
export function isInTopLayer(element: Element): boolean {
  return element.matches("showPopover" in element ? ":modal, :popover-open" : ":modal");
}

/** <body> scrolls and clips by itself only if the root keeps its own overflow. */
function ownsOverflow(box: Element): boolean {
  const root = document.documentElement;
  return box !== root && (box !== document.body || getComputedStyle(root).overflow !== "visible");
}

/** Null when it is the page itself that scrolls. This reads layout. */
export function scrollParent(element: Element): Element | null {
  const [, ...ancestors] = selfAndAncestors(element);
  return ancestors.find((box) =>
    ownsOverflow(box) && /auto|scroll/.test(getComputedStyle(box).overflowY) &&
    box.scrollHeight > box.clientHeight + 1
  ) ?? null;
}

/**
 * The ancestors whose overflow cuts or scrolls an element, innermost first, and whether the outermost is fixed
 * to the window. A positioned element escapes the boxes between it and its containing block.
 */
export function clippingBoxes(element: Element): { boxes: Element[]; isFixed: boolean } {
  const boxes: Element[] = [];
  let position = "static";
  for (const box of selfAndAncestors(element)) {
    const style = getComputedStyle(box);
    if (style.display === "contents") continue;
    const holdsAll = [style.transform, style.translate, style.filter].some((value) => value !== "none");
    const escapes = position === "fixed" || position === "absolute" && style.position === "static";
    if (escapes && !holdsAll) continue;
    const clips = style.overflow !== "visible" && style.display !== "inline" && ownsOverflow(box);
    if (clips && box !== element) boxes.push(box);
    position = style.position;
    if (isInTopLayer(box)) break;
  }
  return { boxes, isFixed: position === "fixed" };
}
