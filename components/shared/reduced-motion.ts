// Follows `prefers-reduced-motion` while an element is in the page.

import type { ReactiveController, ReactiveControllerHost } from "lit";

export class ReducedMotion implements ReactiveController {
  #query = matchMedia("(prefers-reduced-motion: reduce)");
  #onChange: () => void;

  constructor(host: ReactiveControllerHost, onChange: () => void) {
    this.#onChange = onChange;
    host.addController(this);
  }

  get matches(): boolean {
    return matchMedia(this.#query.media).matches;
  }

  hostConnected(): void {
    this.#query.addEventListener("change", this.#onChange);
  }

  hostDisconnected(): void {
    this.#query.removeEventListener("change", this.#onChange);
  }
}
