// The boxes around an element, through slots and shadow roots, and the one of them that scrolls.

/** The element, and then each that it is laid out in, short of <body>. */
export function* selfAndAncestors(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at && at !== document.body;) {
    yield at;
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host;
  }
}

/** Null when it is the page itself that scrolls. This reads layout. */
export function scrollParent(element: Element): Element | null {
  const [, ...ancestors] = selfAndAncestors(element);
  // <body> scrolls by itself only if the root keeps its own overflow.
  if (getComputedStyle(document.documentElement).overflowY !== "visible") ancestors.push(document.body);
  return ancestors.find((box) =>
    /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight + 1
  ) ?? null;
}
