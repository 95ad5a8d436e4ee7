// Works a <stk-editor> through its keys and buttons. Real pointer input is in test/e2e/editor.

import "../../../components/stk-editor.ts";
import { until } from "../support/waiting.js";

export const inside = (editor, selector) => editor.shadowRoot.querySelector(selector);
export const button = (editor, id) => inside(editor, `[data-command="${id}"]`);
export const drawnParts = ({ body_parts }) =>
  Object.keys(body_parts).filter((name) => body_parts[name].shapes.length);
export const torsoColor = (figure) => figure.body_parts.torso?.shapes[0]?.color;
export const untilNotice = (editor, pattern) =>
  until(() => pattern.test(inside(editor, ".notices").textContent), pattern);

/** Says whether the editor took the key. */
export async function press(editor, key, options = {}, target = inside(editor, "canvas.marks")) {
  const event = new KeyboardEvent("keydown", {
    key,
    bubbles: true,
    composed: true,
    cancelable: true,
    ...options,
  });
  target.dispatchEvent(event);
  await editor.updateComplete;
  return event.defaultPrevented;
}

export async function choose(editor, id) {
  button(editor, id).click();
  await editor.updateComplete;
}

export function drop(editor, name, content) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  const canvas = inside(editor, "canvas.marks");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // The middle of the view is on the torso.
  const event = new MouseEvent("drop", {
    clientX: left + width / 2,
    clientY: top + height * 0.42,
    bubbles: true,
    cancelable: true,
  });
  canvas.dispatchEvent(Object.assign(event, { dataTransfer }));
}
