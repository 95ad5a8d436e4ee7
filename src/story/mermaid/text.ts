// Mermaid's text: its statements, entity codes and line breaks.

import { characterEntitiesHtml4 } from "character-entities-html4";
import { split } from "../punctuation.ts";
import type { Span } from "../source.ts";

const ENTITY = /[#&]#?(\w{1,32});/g;
/** The later names for the marks that Mermaid's own syntax takes. */
const MARKS = {
  apos: "'",
  num: "#",
  semi: ";",
  colon: ":",
  comma: ",",
  percnt: "%",
  lpar: "(",
  rpar: ")",
  check: "✓",
};
const NAMED = new Map(Object.entries({ ...characterEntitiesHtml4, ...MARKS }));

/** A semicolon ends a statement, unless it ends an entity code. */
export function statementsIn(line: Span): Span[] {
  return split(line, /;/g, line.text.replace(ENTITY, (code) => "_".repeat(code.length)));
}

function decode(code: string, name: string): string {
  const point = /^(\d+|x[\da-f]+)$/i.test(name) ? Number(name.replace(/^x/i, "0x")) : undefined;
  if (point === undefined) return NAMED.get(name) ?? code;
  return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : code;
}

/** The words as Mermaid shows them. A link keeps its text. */
export function shownText(written: string): string {
  return written
    .replace(/^:?(no)?wrap:/, "")
    .replace(/\[([^[\]]{1,200})\]\((?:https?:|mailto:|[./#])[^()\s]{0,2000}\)/g, "$1")
    .split(/<\/?br ?\/?>/i).map((line) => line.trim()).join("\n")
    .replace(ENTITY, decode)
    .trim();
}
