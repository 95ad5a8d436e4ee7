// Stands in for Lit's css-tag.js in the build. The kit needs adoptedStyleSheets anyway, so Lit's fallback
// for browsers without them is left out.

export const supportsAdoptingStyleSheets = true;

export class CSSResult {
  #sheet;

  constructor(cssText) {
    this.cssText = cssText;
  }

  /** Made on first use, since a server has no such class. */
  get styleSheet() {
    if (!this.#sheet) (this.#sheet = new CSSStyleSheet()).replaceSync(this.cssText);
    return this.#sheet;
  }

  toString() {
    return this.cssText;
  }
}

export const unsafeCSS = (text) => new CSSResult(String(text));

export const css = (strings, ...values) => new CSSResult(String.raw({ raw: strings }, ...values));

export const getCompatibleStyle = (style) => style;

export function adoptStyles(root, styles) {
  root.adoptedStyleSheets = styles.map((style) => style.styleSheet ?? style);
}
