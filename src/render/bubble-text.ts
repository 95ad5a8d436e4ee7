// Breaks speech into lines for a pen, which cannot wrap. The page's bubbles leave this to the browser.

/** Scripts that put no spaces between words, and emoji. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Emoji_Presentation}！？，]/u;
const ENDS_NO_LINE = /[\p{Ps}\p{Pi}\u00a0]$/u;
const STARTS_NO_LINE = /^[\p{Pe}\p{Pf}\p{Po}\u00a0]/u;
const LETTER = /\p{RI}\p{RI}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;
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
    for (const word of words(paragraph.replace(/[ \t]+/g, " ").trim())) {
      for (const piece of measure(word.trimEnd()) > width ? segments(word, "grapheme") : [word]) {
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

/** Each word comes with its punctuation and the space after it. */
export function words(paragraph: string): string[] {
  const found: string[] = [];
  segments(paragraph, "word").forEach((segment, index, all) => {
    if (!index || breaksBetween(all[index - 1], segment)) found.push(segment);
    else found[found.length - 1] += segment;
  });
  return found;
}

function breaksBetween(before: string, after: string): boolean {
  if (before === " " || after === " ") return before === " ";
  return UNSPACED.test(before + after) && !ENDS_NO_LINE.test(before) && !STARTS_NO_LINE.test(after);
}

export function segments(text: string, granularity: "word" | "grapheme"): string[] {
  // Firefox before 125. Letters will do for words, since `words` joins what may not be broken.
  if (!Intl.Segmenter) return text.match(LETTER) ?? [];
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}
