// The style sheets of a shadow root. A sheet serves only the document that made it, so they are kept as text,
// and made anew for an element that moves into an iframe.

/** What Lit's `css` gives, or the like. */
export interface Styles {
  cssText: string;
  /** Adds to each new sheet what must not be read as CSS text. */
  complete?(sheet: CSSStyleSheet): void;
}

const stylesOf = new WeakMap<Element, Set<Styles>>();
const sheetsIn = new WeakMap<Document, WeakMap<Styles, CSSStyleSheet>>();
const ownSheets = new WeakSet<CSSStyleSheet>();

function sheetFor(styles: Styles, document: Document): CSSStyleSheet {
  // A subclass may list a sheet of its own.
  if (styles instanceof CSSStyleSheet) return styles;
  const sheets = sheetsIn.get(document) ?? new WeakMap();
  if (!sheets.has(styles)) {
    const sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    styles.complete?.(sheet);
    ownSheets.add(sheet);
    sheetsIn.set(document, sheets.set(styles, sheet));
  }
  return sheets.get(styles)!;
}

/** Call it after the element has moved to another document. */
export function restoreStyles(element: Element): void {
  const { shadowRoot, ownerDocument } = element;
  // A template's content has no window.
  if (!shadowRoot || !ownerDocument.defaultView || !stylesOf.has(element)) return;
  const own = Array.from(stylesOf.get(element)!, (styles) => sheetFor(styles, ownerDocument));
  const others = shadowRoot.adoptedStyleSheets.filter((sheet) => !ownSheets.has(sheet));
  shadowRoot.adoptedStyleSheets = [...new Set([...own, ...others])];
}

/** Adds them to the element's shadow root, after those that it has. Adding one again changes nothing. */
export function addStyles(element: Element, ...styles: Styles[]): void {
  const before = stylesOf.get(element);
  if (styles.every((each) => before?.has(each))) return;
  stylesOf.set(element, new Set([...before ?? [], ...styles]));
  restoreStyles(element);
}

export function removeStyles(element: Element, styles: Styles): void {
  if (stylesOf.get(element)?.delete(styles)) restoreStyles(element);
}
