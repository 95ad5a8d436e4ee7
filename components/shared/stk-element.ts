// The base of the elements that show something. It keeps them whole on a page that resets their styles
// or moves them into an iframe, and inert where nothing can be drawn.

import { type CSSResult, ReactiveElement } from "@lit/reactive-element";
import { addStyles, restoreStyles } from "./adopt-styles.ts";
import { windowOf } from "./ancestors.ts";
import { CAN_DRAW } from "./can-draw.ts";
import { followPrinting } from "./printing.ts";
import { internalsOf, mirrorStates, setState } from "./states.ts";

export class StkElement extends ReactiveElement {
  #observers: (IntersectionObserver | ResizeObserver)[] = [];
  #stopPrinting?: () => void;

  constructor() {
    super();
    // Another document would refuse, since the tag is not defined there.
    if (CAN_DRAW) internalsOf(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!CAN_DRAW) return;
    const { IntersectionObserver, ResizeObserver } = windowOf(this);
    // An inline host has no size to report. A size may not change inside the other's callback.
    this.#observers = [
      new IntersectionObserver(this.#checkBox),
      new ResizeObserver(() => setTimeout(this.#checkBox)),
    ];
    for (const observer of this.#observers) observer.observe(this);
    this.#stopPrinting = followPrinting(windowOf(this), (isPrinting) => mirrorStates(this, isPrinting));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.#observers) observer.disconnect();
    this.#stopPrinting?.();
  }

  adoptedCallback(): void {
    restoreStyles(this);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!CAN_DRAW) return this;
    const { shadowRootOptions, elementStyles } = this.constructor as typeof ReactiveElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    addStyles(this, ...elementStyles as CSSResult[]);
    return root;
  }

  protected override shouldUpdate(): boolean {
    return CAN_DRAW;
  }

  /**
   * Any rule of the page wins over `:host`, and `all: unset` undoes the whole of it, `flood-opacity` included.
   * The element then has the state `boxless`, in which something inside it must take the size.
   */
  protected hasLostBox(style: CSSStyleDeclaration): boolean {
    return style.floodOpacity === "1" || style.display === "inline";
  }

  #checkBox = (): void => {
    // Asking for styles inside a closed <details> can leave Chromium unable to show its content.
    if (this.checkVisibility?.() === false) return;
    setState(this, "boxless", this.hasLostBox(getComputedStyle(this)));
  };
}
