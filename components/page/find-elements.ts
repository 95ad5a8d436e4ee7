// Finds elements of the host page by selector, in open shadow roots too.

import { canBeSeen, closedDetails, isRendered } from "./visibility.ts";

/** How long an element that is not there yet is waited for, in milliseconds. */
export const PATIENCE = 2000;

export function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

/**
 * Nearest first: those in `near`'s own tree, then the document's, then those in shadow roots.
 * The kit's own shadow roots are left out. A bad selector matches nothing.
 */
function* matches(selector: string, near: Element): Generator<Element> {
  if (!isSelector(selector)) return;
  const roots = new Set([near.isConnected ? near.getRootNode() as ParentNode : document, document]);
  for (const root of roots) {
    yield* root.querySelectorAll(selector);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let host; (host = walker.nextNode() as Element | null);) {
      if (host.shadowRoot && !host.localName.startsWith("stk-")) roots.add(host.shadowRoot);
    }
  }
}

/** Every match that is rendered. It may be asked for hundreds, so it does not look further. */
export function* findElements(selector: string, near: Element): Generator<Element> {
  for (const element of matches(selector, near)) if (isRendered(element)) yield element;
}

/** The first match that a reader can get to see. */
export function findVisible(selector: string, near: Element): Element | undefined {
  for (const element of matches(selector, near)) if (canBeSeen(element)) return element;
}

/** The <details> to open, for a selector whose only matches are folded away. */
export function foldsOver(selector: string, near: Element): HTMLDetailsElement[] {
  if (findVisible(selector, near)) return [];
  for (const element of matches(selector, near)) {
    const folds = closedDetails(element);
    if (folds.length && canBeSeen(folds.at(-1)!)) return folds;
  }
  return [];
}

export function unfold(selector: string, near: Element): void {
  for (const details of foldsOver(selector, near)) details.open = true;
}

/** Whether a selector that finds nothing does match something, out of sight. */
export function isHiddenMatch(selector: string, near: Element): boolean {
  return !matches(selector, near).next().done;
}

/** Says why a selector finds nothing. */
export function missingMessage(name: string, selector: string, near: Element): string {
  const cause = !isSelector(selector)
    ? "is not a CSS selector"
    : isHiddenMatch(selector, near)
    ? "matches only what is hidden"
    : "matches nothing in the page";
  return `${name}="${selector}" ${cause}.`;
}
