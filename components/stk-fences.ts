// `stk-kit/fences`: shows a stage or a comic in place of each `stk` code block, now and as the page changes.
// It loads the kit only for a page that needs it, and the blocks stay readable if that fails.

import { type CodeBlock, readCodeBlock } from "../src/format/code-block.ts";
import { lazy } from "../src/lazy.ts";

// All state is in these two attributes, so that a router's cached copy of a page is picked up as it is.
/** On each element made here. It holds the fence's words, which tell when the element must be made anew. */
const MADE = "data-stk-fence";
const HIDDEN = "data-stk-code";
const KIT_TAGS = "stk-stage, stk-comic, stk-rig, stk-editor";
const WATCHED = `pre, ${KIT_TAGS}`;

const loadKit = lazy(() => import("./stk.ts"));

/** The block is hidden and not replaced, since a framework that rendered it may come back to change or remove it. */
function show({ tag, attributes, unknown, story, outer }: CodeBlock<HTMLElement>): Element[] {
  const words = JSON.stringify([tag, attributes]);
  let element = outer.nextElementSibling;
  if (element?.getAttribute(MADE) !== words) {
    element = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...attributes, [MADE]: words })) {
      if (name !== "poster") element.setAttribute(name, value);
    }
    outer.after(element);
    for (const word of unknown) console.warn(`stk-kit: "${word}" means nothing after a stk fence`);
  }
  element.setAttribute("story", story.trimEnd());
  outer.setAttribute(HIDDEN, "");
  outer.style.setProperty("display", "none", "important");
  return [outer, element];
}

function update(): void {
  const blocks = [...document.querySelectorAll<HTMLElement>("pre:not(pre pre)")]
    .flatMap((pre) => readCodeBlock(pre) ?? []);
  if (!loadKit.loaded) {
    if (blocks.length || document.querySelector(KIT_TAGS)) loadKit().then(update, reportError);
    return;
  }
  const inUse = new Set(blocks.flatMap(show));
  for (const element of document.querySelectorAll<HTMLElement>(`[${MADE}], [${HIDDEN}]`)) {
    if (inUse.has(element)) continue;
    if (element.hasAttribute(MADE)) element.remove();
    element.removeAttribute(HIDDEN);
    element.style.removeProperty("display");
  }
}

function matters({ target, attributeName, addedNodes, removedNodes }: MutationRecord): boolean {
  const isWatched = (node: Node): boolean =>
    node instanceof Element && (node.matches(WATCHED) || !!node.querySelector(WATCHED));
  const element = target instanceof Element ? target : target.parentElement;
  return !!element?.closest("pre") ||
    (attributeName ? [target] : [...addedNodes, ...removedNodes]).some(isWatched);
}

// A server that renders the page imports this too.
if (globalThis.document) {
  new MutationObserver((records) => records.some(matters) && update()).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "lang", "data-lang", "data-language", "data-meta"],
  });
  update();
}
