// What the tests of the editor and of the director both look at.

import { replace } from "./support/page.js";

/** Gives a function that lists what has been added to the window and the document since, and is still there. */
export function watchListeners() {
  let listeners = [];
  for (const target of [globalThis, document]) {
    const { addEventListener: add, removeEventListener: remove } = target;
    replace(target, "addEventListener", (type, listener, options) => {
      listeners.push({ type, listener, signal: options?.signal });
      add.call(target, type, listener, options);
    });
    replace(target, "removeEventListener", (type, listener, options) => {
      listeners = listeners.filter((other) => other.type !== type || other.listener !== listener);
      remove.call(target, type, listener, options);
    });
  }
  return () => listeners.filter(({ signal }) => !signal?.aborted).map(({ type }) => type);
}

/** The panels' words, as seen and as read out. */
export function wordsOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const words = [...root.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement?.matches("kbd, style")) {
      words.push(walker.currentNode.data.trim());
    }
  }
  return words.filter((word) => /[a-z]/i.test(word));
}
