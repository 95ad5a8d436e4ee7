// Finds the marks that give a line its shape, however a keyboard or a word processor wrote them.

import { cut, type Span } from "./source.ts";

/** Each stands for one character, so that a place in the plain text is the same place in the written one. */
const PLAIN_MARKS: [RegExp, string][] = [
  [/[“”„‟«»「」『』＂]/g, '"'],
  [/[‘’]/g, "'"],
  [/：/g, ":"],
  [/（/g, "("],
  [/）/g, ")"],
  [/[、，،]/g, ","],
  [/[。．]/g, "."],
  [/＃/g, "#"],
  [/＆/g, "&"],
];

export function plain(text: string): string {
  return PLAIN_MARKS.reduce((result, [marks, mark]) => result.replace(marks, mark), text);
}

/** The plain text, with whatever stands between quotes or brackets blanked out. */
export function outline(text: string): string {
  return plain(text).replace(
    /"[^"]*"|\((?:[^()]|\([^()]*\))*\)/g,
    (part) => part[0] + "_".repeat(part.length - 2) + part.at(-1),
  );
}

/** The parts of a span between separators that are outside quotes and brackets, or else found in `shape`. */
export function split(span: Span, separator: RegExp, shape = outline(span.text)): Span[] {
  const parts = [];
  let from = 0;
  for (const { index, 0: found } of shape.matchAll(separator)) {
    parts.push(cut(span, from, index));
    from = index + found.length;
  }
  return [...parts, cut(span, from)].filter(({ text }) => text);
}

/** What is between the quotes, if they are around all of it. */
export function unquoted(span: Span): Span | undefined {
  return /^("[^"]*"|'[^']*')$/.test(plain(span.text)) ? cut(span, 1, span.text.length - 1) : undefined;
}

export interface Noted {
  name: Span;
  notes: Span[];
}

/** Takes `Name (one, two)` apart. */
export function splitNotes(span: Span): Noted {
  const shape = outline(span.text);
  const open = shape.endsWith(")") ? shape.lastIndexOf("(") : -1;
  if (open < 0) return { name: span, notes: [] };
  return { name: cut(span, 0, open), notes: split(cut(span, open + 1, shape.length - 1), /[,;]/g) };
}

export interface Word extends Span {
  /** Plain and in lower case. Empty for a word in quotes, which is never a keyword. */
  key: string;
}

const WORD = /"_*"|\(_*\)|(?<!\S)'[^']{0,200}'(?![^\s,])|,|[^\s,"(]+|\S/g;

/** A quoted text and a bracket are one word each. A final full stop is left out. */
export function wordsOf(span: Span, most = Infinity): Word[] {
  const words = [];
  let shape = outline(span.text);
  let end = shape.length;
  while (/[.!…]/.test(shape[end - 1] ?? "")) end--;
  shape = shape.slice(0, end);
  for (const { index, 0: found } of shape.matchAll(WORD)) {
    const word = cut(span, index, index + found.length);
    if (word.text) words.push({ ...word, key: unquoted(word) ? "" : found.normalize("NFKC").toLowerCase() });
    if (words.length > most) break;
  }
  return words;
}

/** Some words of a line as one span. */
export function joined(words: Span[]): Span {
  const { line, column } = words[0];
  const gapBefore = (at: number): string =>
    at && words[at].column > words[at - 1].column + words[at - 1].text.length ? " " : "";
  return { text: words.map(({ text }, at) => gapBefore(at) + text).join(""), line, column };
}
