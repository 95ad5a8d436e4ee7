// Whether this is a real browser. A server is not, nor is jsdom or happy-dom.

/** The kit has no use for CSSTransition, and nor does a test's setup, which may well mock the rest. */
const NEEDED = ["Path2D", "ResizeObserver", "IntersectionObserver", "ElementInternals", "CSSTransition"];

export const CAN_DRAW: boolean = NEEDED.every((name) => name in globalThis);
