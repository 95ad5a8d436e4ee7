// Breaks a panel's texts into even lines, in each of the shapes that a balloon might take.

import type { Words } from "../features/script/portrayals.ts";
import { segments, words as splitWords, wrapText } from "../render/bubble-text.ts";
import type { Size } from "../render/camera.ts";
import type { Palette, Pen } from "../render/pen.ts";
import { type Page, pageText, turnPage } from "../render/text-pages.ts";
import { FONT_SIZE, LINE_HEIGHT, MARGIN, PADDING, PANEL } from "./measures.ts";

/** The width of a text at FONT_SIZE. */
export type Measure = (text: string, isBold: boolean) => number;

/** Wrapped text. Its size has the padding in it. */
export interface Block extends Size {
  lines: string[];
  /** The words that are longer than a line. */
  brokenWords?: string[];
}

/** What a line cannot be broken inside. */
interface Piece {
  text: string;
  /** Without and with the space after it. */
  width: number;
  advance: number;
  startsLine: boolean;
  /** The word that it is one letter of. */
  letterOf?: string;
}

/** A longer text goes on in the next panel. */
const MOST_LINES = 9;
/** Fractions of a panel's width that a balloon may keep to. */
const WIDTHS = [1, 0.72, 0.56, 0.44, 0.32];

export function measureWith(pen: Pick<Pen, "font" | "measureText">, { font, bubble }: Palette): Measure {
  return (text, isBold) => {
    pen.font = `${isBold ? "bold " : ""}${FONT_SIZE}px ${bubble?.font ?? font}`;
    return pen.measureText(text).width;
  };
}

export class Lettering {
  readonly #measure: Measure;
  readonly #blocks = new Map<string, Block[]>();

  constructor(measure: Measure) {
    this.#measure = measure;
  }

  /** From the widest to the narrowest. */
  blocks({ kind, text }: Words): Block[] {
    const key = `${kind} ${text}`;
    if (!this.#blocks.has(key)) this.#blocks.set(key, this.#letter(kind, text));
    return this.#blocks.get(key)!;
  }

  /** The parts of a text that is too long for one panel, broken after sentences where it can be. */
  parts(words: Words): string[] {
    const { kind, text } = words;
    if (this.blocks(words)[0].lines.length <= MOST_LINES) return [text];
    const fits = (part: string): boolean =>
      wrap(this.#pieces(kind, part), roomFor(kind)).length <= MOST_LINES;
    const parts: string[] = [];
    for (let page: Page = { from: 0, to: 0 }; page.to < text.length;) {
      page = turnPage(text, (page.to + 0.5) / text.length, fits, page);
      parts.push(pageText(text, page));
    }
    return parts.filter(Boolean);
  }

  ems(text: string): number {
    return this.#measure(text, false) / FONT_SIZE;
  }

  /** In bold, across a whole page. */
  title(text: string, width: number): Block {
    const { x, y } = PADDING.shout;
    const lines = wrapText(text, width - 2 * x, (line) => this.#measure(line, true));
    return { lines, width, height: lines.length * LINE_HEIGHT + 1.5 * y };
  }

  #letter(kind: Words["kind"], text: string): Block[] {
    const pieces = this.#pieces(kind, text);
    const padding = PADDING[kind];
    const brokenWords = [...new Set(pieces.flatMap(({ letterOf }) => letterOf ?? []))];
    const longest = brokenWords.length ? roomFor(kind) : Math.max(0, ...pieces.map(({ width }) => width));
    const blocks: Block[] = [];
    for (const fraction of kind === "caption" ? [1] : WIDTHS) {
      const room = roomFor(kind, fraction);
      if (blocks.length && room < longest) break;
      const count = wrap(pieces, room).length;
      if (count === blocks.at(-1)?.lines.length) continue;
      const lines = balance(pieces, count, longest, room);
      blocks.push({
        brokenWords,
        lines: lines.map((line) => line.map((piece) => piece.text).join("").trim()),
        width: Math.max(FONT_SIZE, ...lines.map(widthOf)) + 2 * padding.x,
        height: count * LINE_HEIGHT + 2 * padding.y,
      });
    }
    return blocks;
  }

  #pieces(kind: Words["kind"], text: string): Piece[] {
    const measure = (part: string): number => this.#measure(part, kind === "shout");
    const space = measure(" ");
    return text.trim().split(/\r?\n/).flatMap((paragraph) => {
      const words = splitWords(paragraph.replace(/[ \t]+/g, " ").trim());
      return (words.length ? words : [""]).flatMap((word, place) => {
        const toPiece = (part: string, startsLine: boolean): Piece => {
          const width = measure(part.trimEnd());
          return { text: part, width, advance: width + (part.endsWith(" ") ? space : 0), startsLine };
        };
        const whole = toPiece(word, !place);
        return whole.width <= roomFor(kind) ? whole : segments(word, "grapheme").map((letter, at) => ({
          ...toPiece(letter, !place && !at),
          letterOf: word.trimEnd(),
        }));
      });
    });
  }
}

function roomFor(kind: Words["kind"], fraction = 1): number {
  return (PANEL.width - 2 * MARGIN) * fraction - 2 * PADDING[kind].x;
}

function widthOf(line: Piece[]): number {
  return line.reduce((sum, piece, at) => sum + (at < line.length - 1 ? piece.advance : piece.width), 0);
}

function wrap(pieces: Piece[], room: number): Piece[][] {
  const lines: Piece[][] = [];
  let used = 0;
  for (const piece of pieces) {
    if (piece.startsLine || piece.width && used + piece.width > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)!.push(piece);
    used += piece.advance;
  }
  return lines;
}

/** The narrowest wrap that takes no more than `count` lines. */
function balance(pieces: Piece[], count: number, narrow: number, wide: number): Piece[][] {
  while (wide - narrow > 2) {
    const middle = (narrow + wide) / 2;
    if (wrap(pieces, middle).length <= count) wide = middle;
    else narrow = middle;
  }
  return wrap(pieces, wide);
}
