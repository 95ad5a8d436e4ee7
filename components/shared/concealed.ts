// Finds what an IntersectionObserver misses: an element that is in the viewport, and that styles keep from view.

import { selfAndAncestors, windowOf } from "./ancestors.ts";

/** Fainter than this, nothing can be made out. */
const LEAST_OPACITY = 0.05;

/** With that of its ancestors. */
export function opacityOf(element: Element): number {
  let product = 1;
  for (const box of selfAndAncestors(element)) {
    const { opacity, filter } = getComputedStyle(box);
    product *= Number(opacity) * Number(/opacity\((.+?)\)/.exec(filter)?.[1] ?? 1);
  }
  return product;
}

/** This reads layout. */
export function isConcealed(element: Element): boolean {
  // It is null in a frame from another origin.
  const { frameElement } = windowOf(element);
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < 1 || element.checkVisibility?.() === false ||
    getComputedStyle(element).visibility !== "visible" ||
    opacityOf(element) < LEAST_OPACITY || !!frameElement && isConcealed(frameElement);
}
