// Fits words that overflow their bubble, by asking the browser. Few do, so this loads with the first that does.

import { isPageDue, type Page, pageText, turnPage } from "../../src/render/text-pages.ts";

export { isPageDue };

/** Shows the part of a timed text that is due. */
export function showPage(
  words: HTMLElement,
  text: string,
  progress: number,
  overflows: (words: HTMLElement) => boolean,
  shown?: Page,
): Page {
  const page = turnPage(text, progress, (part) => {
    words.textContent = part;
    return !overflows(words);
  }, shown);
  words.textContent = pageText(text, page);
  return page;
}
