// What a `look-at` selector aims at, with a warning if that never comes.

import { boxCentre } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import { emit } from "../shared/events.ts";
import { isSelector } from "./find-elements.ts";
import type { PageLocator } from "./page-locator.ts";

/** As long as an action waits for its element, in milliseconds. */
export const PATIENCE = 2000;

/** Says why a selector finds nothing. */
export function missingMessage(name: string, selector: string): string {
  return `${name}="${selector}" ${
    isSelector(selector) ? "matches nothing in the page" : "is not a CSS selector"
  }.`;
}

export class LookTargets {
  #element: Element;
  #locator: PageLocator;
  /** Each selector seen, and the timer of its warning. */
  #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(element: Element, locator: PageLocator) {
    this.#element = element;
    this.#locator = locator;
  }

  /** In the world's units. */
  find(selector: string): Vec | null {
    if (!this.#timers.has(selector)) {
      const check = (): void => {
        if (this.#locator.tracker.first(selector)) return;
        emit(this.#element, "stk-warning", { message: missingMessage("look-at", selector) });
      };
      this.#timers.set(selector, setTimeout(check, isSelector(selector) ? PATIENCE : 0));
    }
    const box = this.#locator.locate(selector);
    return box && boxCentre(box);
  }

  clear(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }
}
