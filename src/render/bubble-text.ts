// Breaks speech into lines for a pen, which cannot wrap. The page's bubbles leave this to the browser.

const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** A word, or one character of a script that has no spaces, with the punctuation and spaces after it. */
const UNBREAKABLE = new RegExp(
  String.raw`[\p{Ps}\p{Pi}]*(?:[${WIDE}][\p{M}\p{Pe}\p{Pf}\p{Po}ー]*|[^ ${WIDE}]+) *`,
  "gu",
);
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** By its first letter, as `dir="auto"` does. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Keeps line breaks. A word longer than a line is broken between characters, never inside an emoji. */
export function wrapText(text: string, width: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.trim().split(/\r?\n/)) {
    let line = "";
    for (const word of paragraph.replace(/[ \t]+/g, " ").match(UNBREAKABLE) ?? []) {
      for (const piece of measure(word.trimEnd()) > width ? characters(word) : [word]) {
        if (line && piece !== " " && measure((line + piece).trimEnd()) > width) {
          lines.push(line.trimEnd());
          line = "";
        }
        line += piece;
      }
    }
    lines.push(line.trimEnd());
  }
  return lines;
}

function characters(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
