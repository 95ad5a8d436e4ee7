// Puts markup in the page for one test, and fails any test that makes the console speak.

import { expect } from "@open-wc/testing";

const cleanups = [];
const noise = [];

/** Runs when the present test is over. */
export function afterTest(cleanup) {
  cleanups.push(cleanup);
}

/** An empty container in the page, for listeners that must be there before the markup. */
export function container() {
  const element = document.body.appendChild(document.createElement("div"));
  afterTest(() => element.remove());
  return element;
}

/** Gives the first stk-… element of the markup, once it is ready or has failed. */
export async function mount(markup, parent = container()) {
  parent.innerHTML = markup;
  const element = parent.querySelector("stk-stage, stk-comic, stk-editor, stk-rig");
  await element.ready.catch(() => {});
  await element.updateComplete;
  return element;
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]:not([hidden])`);

/** Replaces a property of an object for the present test. */
export function replace(object, key, value) {
  const before = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true, writable: true });
  afterTest(() => before ? Object.defineProperty(object, key, before) : delete object[key]);
}

for (const level of ["log", "info", "warn", "error"]) {
  const original = console[level];
  console[level] = (...parts) => {
    noise.push(parts.join(" "));
    original(...parts);
  };
}
addEventListener("unhandledrejection", ({ reason }) => noise.push(`Unhandled rejection: ${reason}`));

/** The runner clones each failure to send it. With an element in it, that throws, and the file never reports. */
function makeCloneable(failure) {
  for (const key of ["actual", "expected"]) {
    try {
      structuredClone(failure[key]);
    } catch {
      failure[key] = String(failure[key]);
    }
  }
}

afterEach(function () {
  if (this.currentTest.err) makeCloneable(this.currentTest.err);
  for (const cleanup of cleanups.splice(0).reverse()) cleanup();
  scrollTo(0, 0);
  expect(noise.splice(0), "the console").to.deep.equal([]);
});
