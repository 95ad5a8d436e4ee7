// Where a tour's buttons must be to work. A modal dialog makes all that is outside it inert, and a popover
// closes on a click outside it.

import { selfAndAncestors } from "../../shared/ancestors.ts";
import { focusedElement } from "../focus.ts";
import { closestAround } from "../scroll-parent.ts";

const LAYERS = "dialog[open], [popover], [role=dialog], [role=alertdialog], [aria-modal=true]";

/** The focus is in the topmost one, if it is anywhere. */
export function topModal(target?: Element): Element | undefined {
  return closestAround(focusedElement(), "dialog:modal") ?? closestAround(target, "dialog:modal") ??
    [...document.querySelectorAll("dialog:modal")].at(-1);
}

export function isInside(element: Element, outer: Element): boolean {
  return [...selfAndAncestors(element)].includes(outer);
}

/** The dialog or popover that the target is in, unless a modal dialog lies over that. */
export function layerFor(target?: Element): Element {
  const modal = topModal(target);
  const own = closestAround(target, LAYERS);
  return own && (!modal || isInside(own, modal)) ? own : modal ?? document.body;
}
