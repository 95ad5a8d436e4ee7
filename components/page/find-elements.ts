// Finds elements of the host page by selector, in open shadow roots too.

export function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

/**
 * The rendered elements that match, nearest first: those in `near`'s own tree, then the document's,
 * then those in shadow roots. The kit's own shadow roots are left out. A bad selector matches nothing.
 */
export function* findElements(selector: string, near: Element): Generator<Element> {
  if (!isSelector(selector)) return;
  const roots = new Set([near.getRootNode() as ParentNode, document]);
  for (const root of roots) {
    for (const element of root.querySelectorAll(selector)) if (isRendered(element)) yield element;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let host; (host = walker.nextNode() as Element | null);) {
      if (host.shadowRoot && !host.localName.startsWith("stk-")) roots.add(host.shadowRoot);
    }
  }
}

function isRendered(element: Element): boolean {
  return element.checkVisibility?.() ?? element.getClientRects().length > 0;
}
