// What a `lookAt` aims at: a point, the caret, or a selector, with a warning if that never matches.

import { boxCentre } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import { emit } from "../shared/events.ts";
import { followCaret } from "./caret.ts";
import { isSelector, missingMessage, PATIENCE } from "./find-elements.ts";
import type { PageLocator } from "./page-locator.ts";

export class LookTargets {
  #element: Element;
  #locator: PageLocator;
  /** Each selector seen, and the timer of its warning. */
  #timers = new Map<string, ReturnType<typeof setTimeout>>();
  #onChange: () => void;
  #caret: Vec | null = null;
  #followingCaret?: AbortController;

  /** `onChange` is called when the caret moves. */
  constructor(element: Element, locator: PageLocator, onChange: () => void) {
    this.#onChange = onChange;
    this.#element = element;
    this.#locator = locator;
  }

  /** In the world's units. */
  find(target: string | Vec): Vec | null {
    if (typeof target === "string" && target !== "caret") return this.#findElement(target);
    const point = typeof target === "string" ? this.#findCaret() : target;
    return point && Number.isFinite(point.x) && Number.isFinite(point.y)
      ? this.#locator.toWorld(point)
      : null;
  }

  #findCaret(): Vec | null {
    if (!this.#followingCaret) {
      this.#followingCaret = new AbortController();
      followCaret((caret) => {
        this.#caret = caret;
        this.#onChange();
      }, this.#followingCaret.signal);
    }
    return this.#caret;
  }

  #findElement(selector: string): Vec | null {
    if (!this.#timers.has(selector)) {
      const check = (): void => {
        if (this.#locator.tracker.first(selector)) return;
        emit(this.#element, "stk-warning", { message: missingMessage("look-at", selector, this.#element) });
      };
      this.#timers.set(selector, setTimeout(check, isSelector(selector) ? PATIENCE : 0));
    }
    const box = this.#locator.locate(selector);
    return box && boxCentre(box);
  }

  clear(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#followingCaret?.abort();
    this.#followingCaret = undefined;
    this.#caret = null;
  }
}
