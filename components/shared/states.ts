// An element's states, for its own styles: `:is(:state(inline), [data-stk-inline])`. A custom state leaves
// the page's markup alone; the attribute is for browsers before Safari 17.4, Chrome 125 and Firefox 126.

import { CAN_DRAW } from "./can-draw.ts";

const HAS_CUSTOM_STATES = CAN_DRAW && CSS.supports("selector(:state(a))");

const internals = new WeakMap<HTMLElement, ElementInternals>();
/** Every state that has been set on anything. WebKit may forget what to list when it iterates a CustomStateSet. */
const names = new Set<string>();

/** `attachInternals` may be called only once. */
export function internalsOf(element: HTMLElement): ElementInternals {
  if (!internals.has(element)) internals.set(element, element.attachInternals());
  return internals.get(element)!;
}

export function setState(element: HTMLElement, name: string, isOn: unknown): void {
  names.add(name);
  if (HAS_CUSTOM_STATES) internalsOf(element).states[isOn ? "add" : "delete"](name);
  if (CAN_DRAW && !(HAS_CUSTOM_STATES && isOn)) element.toggleAttribute(`data-stk-${name}`, !!isOn);
}

/** Firefox prints a copy of the page, which has the attributes and not the custom states. */
export function mirrorStates(element: HTMLElement, isOn: boolean): void {
  if (!HAS_CUSTOM_STATES) return;
  for (const name of names) element.toggleAttribute(`data-stk-${name}`, isOn && hasState(element, name));
}

export function hasState(element: HTMLElement, name: string): boolean {
  return element.matches(`:is(:state(${name}), [data-stk-${name}])`);
}
