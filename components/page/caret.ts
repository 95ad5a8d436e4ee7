// Where the caret is in whichever text field has the focus.

import { clamp } from "../../src/math/scalar.ts";
import type { Vec } from "../../src/math/vec.ts";

const EVENTS = ["selectionchange", "input", "keyup", "focusin", "focusout", "scroll", "resize"];
const TEXT_TYPES = /^(text|textarea|search|url|tel|email|password|number)$/;
/** The styles that decide where a field's text falls. */
const LAYOUT =
  /^(font|padding|letter-spacing|word-|line-height|text-(align|indent|transform)|tab-size|direction)/;

/** A field does not tell, so its text is laid out again in a hidden copy. */
function caretInField(field: HTMLInputElement | HTMLTextAreaElement): Vec {
  const text = field.type === "password" ? "•".repeat(field.value.length) : field.value;
  // E-mail and number fields keep their selection to themselves.
  const at = (field.selectionDirection === "backward" ? field.selectionStart : field.selectionEnd) ??
    text.length;
  const isMultiline = field instanceof HTMLTextAreaElement;
  const copy = document.createElement("div");
  const caret = Object.assign(document.createElement("span"), { textContent: "\u200b" });
  const styles = getComputedStyle(field);
  copy.style.cssText =
    `all: initial; position: fixed; top: 0; left: 0; visibility: hidden; box-sizing: border-box;
    width: ${field.clientWidth}px; white-space: ${
      isMultiline ? "pre-wrap" : "pre"
    }; overflow-wrap: break-word`;
  caret.style.cssText = "all: unset";
  for (const name of styles) {
    if (LAYOUT.test(name)) copy.style.setProperty(name, styles.getPropertyValue(name));
  }
  copy.append(text.slice(0, at), caret, text.slice(at));
  document.documentElement.append(copy);
  const x = caret.offsetLeft + field.clientLeft - field.scrollLeft;
  const y = caret.offsetTop + caret.offsetHeight / 2 + field.clientTop - field.scrollTop;
  copy.remove();
  const { left, top, width, height } = field.getBoundingClientRect();
  return {
    x: left + width * clamp(x / field.offsetWidth, 0, 1),
    y: top + height * (isMultiline ? clamp(y / field.offsetHeight, 0, 1) : 0.5),
  };
}

function findCaret(): Vec | null {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    return TEXT_TYPES.test(field.type) && field.offsetWidth ? caretInField(field) : null;
  }
  if (!(field instanceof HTMLElement) || !field.isContentEditable) return null;
  const selection = getSelection()!;
  const boxes = selection.rangeCount ? [...selection.getRangeAt(0).getClientRects()] : [];
  const { right, top, height } = boxes.at(-1) ?? field.getBoundingClientRect();
  return { x: right, y: top + height / 2 };
}

/** Calls back with the caret in viewport pixels, or null, until `signal` aborts. Layout is never read in a frame. */
export function followCaret(onMove: (caret: Vec | null) => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let before: Vec | null = null;
  const measure = (): void => {
    const caret = signal.aborted ? before : findCaret();
    if (caret?.x !== before?.x || caret?.y !== before?.y) onMove(before = caret);
  };
  // Once for a key's several events, and after the focus has arrived.
  const measureSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(measure);
  };
  for (const type of EVENTS) addEventListener(type, measureSoon, { capture: true, passive: true, signal });
  measureSoon();
}
