// A story's text as numbered lines, and what the reader has to say about them.

import { MAX_WARNINGS } from "../format/limits.ts";
import { type Problem, problemAt, StkError } from "../format/problem.ts";

/** Some of the text, and where it starts. Lines and columns count from 1. */
export interface Span {
  text: string;
  line: number;
  column: number;
}

/** Byte-order marks, zero-width spaces and marks of direction, which come along with pasted text. */
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060\u202a-\u202e\u2066-\u2069]/;

export function isBlank(character: string): boolean {
  return /\s/.test(character) || INVISIBLE.test(character);
}

/** A part of a span, without the blanks around it. */
export function cut({ text, line, column }: Span, from = 0, to = text.length): Span {
  while (from < to && isBlank(text[from])) from++;
  while (to > from && isBlank(text[to - 1])) to--;
  return { text: text.slice(from, to), line, column: column + from };
}

export interface Line extends Span {
  /** In spaces. */
  indent: number;
}

/** The lines that are not blank. A Markdown fence that was copied along with them is left out. */
export function linesOf(source: string): Line[] {
  const lines = source.replaceAll("\u00a0", " ").split(/\r\n|[\n\r\u2028\u2029]/).flatMap((text, index) => {
    const span = cut({ text: text.replace(/^\ufeff/, ""), line: index + 1, column: 1 });
    const blanks = text.slice(0, span.column - 1);
    return span.text ? { ...span, indent: blanks.replaceAll("\t", "    ").replace(/\S/g, "").length } : [];
  });
  const isFenced = /^(```|~~~)/.test(lines[0]?.text) && /^(`{3,}|~{3,})$/.test(lines.at(-1)!.text);
  return isFenced ? lines.slice(1, -1) : lines;
}

export function fault(cause: string, { line, column }: Span): StkError {
  return new StkError(cause, { line, column });
}

/** Refuses a text of more than `most` characters. An emoji is two UTF-16 units, but one character. */
export function limited(text: string, most: number, at: Span): string {
  if (text.length <= most || [...text.slice(0, 2 * most + 1)].length <= most) return text;
  throw fault(`more than the limit of ${most} characters`, at);
}

export class Warnings {
  readonly #problems: Problem[] = [];
  #unlisted = 0;

  /** A cause that takes work to word can be a function, which is called only if it will be listed. */
  add(cause: string | (() => string), { line, column }: Span): void {
    if (this.#problems.length >= MAX_WARNINGS) this.#unlisted++;
    else this.#problems.push(problemAt(typeof cause === "string" ? cause : cause(), { line, column }));
  }

  /** In the order of the text. */
  list(): Problem[] {
    const listed = this.#problems.toSorted((a, b) => a.line! - b.line! || a.column! - b.column!);
    return this.#unlisted ? [...listed, problemAt(`and ${this.#unlisted} more warnings`)] : listed;
  }
}
