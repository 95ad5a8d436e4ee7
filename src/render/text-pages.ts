// Shows a timed text that is too long for its room a part at a time. This is drawing only: no run knows of it.

import { segments, words } from "./bubble-text.ts";

/** The part of a text that is shown, as offsets into it. */
export interface Page {
  from: number;
  to: number;
}

/** A word longer than this may be broken between its characters. */
const LONGEST_WORD = 20;
const SENTENCE_END = /([.!?…。！？]['"’”」)]*\s*|\n\s*)$/;
const CLAUSE_END = /[,;:，、；：—]\s*$/;
/** How many characters from an even split a page may end, to end with a sentence; as a fraction of its room. */
const SENTENCE_PULL = 0.45;

export function pageText(text: string, { from, to }: Page): string {
  return text.slice(from, to).trim();
}

/** The offsets after `from` at which a page may end. */
function cutsAfter(text: string, from: number): number[] {
  let end = from;
  return words(text.slice(from).replace(/\s/g, " "))
    .flatMap((word) => word.length > LONGEST_WORD ? segments(word, "grapheme") : word)
    .map((piece) => end += piece.length);
}

/** Pages are about even, so that the last is not one word that is gone before it is read. */
function pageFrom(text: string, from: number, fits: (part: string) => boolean): Page {
  const cuts = cutsAfter(text, from);
  let last = 0;
  for (let high = cuts.length - 1; last < high;) {
    const middle = last + high + 1 >> 1;
    if (fits(pageText(text, { from, to: cuts[middle] }))) last = middle;
    else high = middle - 1;
  }
  const room = cuts[last] - from;
  const left = text.length - from;
  if (room === left) return { from, to: text.length };
  const even = from + left / Math.ceil(left / room);
  const costOf = (to: number): number => {
    const part = text.slice(from, to);
    const pull = SENTENCE_END.test(part) ? 1 : CLAUSE_END.test(part) ? 0.5 : 0;
    return Math.abs(to - even) - pull * SENTENCE_PULL * room;
  };
  return { from, to: cuts.slice(0, last + 1).reduce((best, to) => costOf(to) <= costOf(best) ? to : best) };
}

export function isPageDue(text: string, progress: number, { from, to }: Page): boolean {
  const offset = Math.min(progress * text.length, text.length - 1);
  return offset >= from && offset < to;
}

/**
 * The page to show when `progress` (0 to 1) of the text's time has passed. Given the page that is `shown`, it goes on
 * from there, so that no word is skipped when the room changes.
 */
export function turnPage(
  text: string,
  progress: number,
  fits: (part: string) => boolean,
  shown: Page = { from: 0, to: 0 },
): Page {
  if (isPageDue(text, progress, shown) && fits(pageText(text, shown))) return shown;
  const offset = progress * text.length;
  let page = pageFrom(
    text,
    offset < shown.from ? 0 : isPageDue(text, progress, shown) ? shown.from : shown.to,
    fits,
  );
  while (page.to < text.length && page.to <= offset) page = pageFrom(text, page.to, fits);
  return page;
}
