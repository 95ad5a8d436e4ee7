// Notices markup that the kit would otherwise ignore. The wording loads only for a page that has some.

import type { ReactiveElement } from "lit";
import { lazy } from "../../src/lazy.ts";
import { CAN_DRAW } from "./can-draw.ts";

export const loadMessages = lazy(() => import("./typo-messages.ts"));

/** The commonest attributes that are not the kit's, besides those that every element has a property for. */
const COMMON = /^(class|exportparts|mode|name|disabled|(data|aria)-.*|_.*)$/;

function report(element: Element, suspects: Attr[]): void {
  loadMessages().then(({ reportTypos }) => reportTypos(element, suspects), () => {
    // The page works as well without the advice.
  });
}

export function checkAttributes(element: ReactiveElement): void {
  const type = element.constructor as typeof ReactiveElement;
  const suspects = [...element.attributes].filter(({ name, value }) => {
    if (!type.observedAttributes.includes(name)) {
      return !COMMON.test(name) && !(name in HTMLElement.prototype);
    }
    const kind = type.getPropertyOptions(name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())).type;
    return kind === Number
      ? !(Number(value) >= 0)
      : kind === Boolean && !["", "true", "false", name].includes(value);
  });
  if (suspects.length) report(element, suspects);
}

/** Checks `stk-` tags that nothing defines. Those within a stage are the scene reader's to report. */
export function checkTags(elements: Iterable<Element | null>): void {
  for (const element of elements) {
    if (element?.localName.startsWith("stk-") && !element.closest("stk-stage, stk-comic")) {
      report(element, []);
    }
  }
}

export function checkPage(): void {
  if (CAN_DRAW) checkTags(document.querySelectorAll(":not(:defined)"));
}
