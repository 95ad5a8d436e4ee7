// Small helpers for the site's pages.

import { tokenize } from "./tokenize.ts";

export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Sets a lone rig's attributes, and shows the same as markup in a code block. Empty ones are left out. */
export function showRig(rig: Element, block: Element, attributes: Record<string, string>): void {
  let written = "";
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) rig.removeAttribute(name);
    else {
      rig.setAttribute(name, value);
      written += ` ${name}="${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
    }
  }
  showCode(block, `<stk-rig${written}></stk-rig>`, "html");
}

export function showCode(block: Element, code: string, language: string): void {
  const spans = tokenize(code, language).map(({ text, kind }) => create("span", kind, text));
  find("code", block).replaceChildren(...spans);
}

/** False where the browser does not allow it, as on a page that is not served securely. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fills the page's notice, or hides it if there are no lines. */
export function notify(...lines: string[]): void {
  find("#notice").replaceChildren(...lines.map((line) => create("p", "", line)));
}
