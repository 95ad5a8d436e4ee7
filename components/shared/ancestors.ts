// Walks up from an element as the layout does.

/** The element, and then each that it is laid out in, through slots and shadow roots. */
export function* selfAndAncestors(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at;) {
    yield at;
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host;
  }
}

/** The window that shows an element. After a move into an iframe it is not the global one. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? self;
}
