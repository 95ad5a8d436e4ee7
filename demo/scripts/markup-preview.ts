// Turns the playground's markup into elements that remember where they were written. Nothing in it runs.

import { tokenize } from "./tokenize.ts";

export interface Range {
  start: number;
  end: number;
}

export interface Diagnostic {
  message: string;
  range?: Range;
}

const INERT_TAGS =
  "script:not([type='application/json'], [type='text/stk']), style, link, meta, base, iframe, object, embed";
/** The kit's own script tag, as in a copied embed. The page has loaded it already. */
export const KIT_SCRIPT = "script[src$='stk.js']";

/** Where an element's start tag is, or one attribute of it. */
export function rangeOf(element: Element, source: string, attribute?: string): Range | undefined {
  const start = Number(element.getAttribute("data-at") ?? NaN);
  if (Number.isNaN(start)) return;
  const [tag] = /^(?:"[^"]*"|'[^']*'|[^>])*>?/.exec(source.slice(start))!;
  for (
    const { 0: written, 1: name, index } of tag.matchAll(
      /(?<=\s)([\w-]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?/g,
    )
  ) {
    if (name.toLowerCase().replaceAll("_", "-") === attribute) {
      return { start: start + index, end: start + index + written.length };
    }
  }
  return { start, end: start + tag.length };
}

/** Each start tag gets its offset. `style` is set aside, since the page's policy allows it only from a script. */
function annotate(source: string): string {
  let offset = 0;
  let isRaw = false;
  return tokenize(source, "html").map(({ text, kind }) => {
    const start = offset;
    offset += text.length;
    const tag = kind === "tag" ? text.toLowerCase() : "";
    if (isRaw) {
      isRaw = tag !== "</script";
      return text;
    }
    isRaw = tag === "<script";
    if (/^<\w/.test(tag)) return `${text} data-at="${start}"`;
    return kind === "key" && text.toLowerCase() === "style" ? "data-style" : text;
  }).join("");
}

/** A template's content, which runs and fetches nothing. Each `style` attribute is in `data-style`. */
export function parseInert(source: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = annotate(source);
  return template.content;
}

export function parseMarkup(source: string): { content: DocumentFragment; diagnostics: Diagnostic[] } {
  const content = parseInert(source);
  const diagnostics: Diagnostic[] = [];
  for (const element of content.querySelectorAll<HTMLElement>("*")) {
    const leaveOut = (what: string, attribute?: string): unknown =>
      diagnostics.push({
        message: `The playground leaves out ${what}.`,
        range: rangeOf(element, source, attribute),
      });
    if (element.matches(INERT_TAGS)) {
      if (!element.matches(KIT_SCRIPT)) leaveOut(`<${element.localName}>`);
      element.remove();
    }
    for (const name of element.getAttributeNames().filter((name) => /^on./.test(name) && name in element)) {
      leaveOut(name, name);
      element.removeAttribute(name);
    }
    if (element.dataset.style) element.style.cssText = element.dataset.style;
  }
  return { content, diagnostics };
}
