// Tells one page of a site from another, whether a server or a router shows it.

/** The same for `/guide/`, `/guide/index.html` and `/guide#part`. A hash that is a router's path counts. */
export function pageOf({ pathname, hash }: URL | Location = location): string {
  return pathname.replace(/(\/index)?\.html?$/, "").replace(/\/$/, "") + (/^#!?\/./.test(hash) ? hash : "");
}

/** An element, and the page on which it was meant. Another page's element of the same id is not the same thing. */
export class PageBound {
  #page = pageOf() + location.search;
  #element?: WeakRef<Element>;
  #text?: string | null;

  /** On another page, only the very same element with the same words will do, such as one in the site's header. */
  admits(element: Element): boolean {
    if (this.#page !== pageOf() + location.search) {
      return element === this.#element?.deref() && element.textContent === this.#text;
    }
    if (element !== this.#element?.deref()) {
      this.#element = new WeakRef(element);
      this.#text = element.textContent;
    }
    return true;
  }
}
