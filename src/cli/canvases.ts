// A canvas for `stk render` that draws emoji in colour, and notes the characters that no installed font has.

import { Buffer } from "node:buffer";
import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Problem } from "../format/problem.ts";
import type { Size } from "../render/camera.ts";

export type CanvasPackage = typeof import("@napi-rs/canvas");

/** The package takes an emoji from the first font that has it, even in outline, unless it is asked for colour. */
const BARE_EMOJI =
  /(?!\p{Regional_Indicator})\p{Emoji_Presentation}(?![\uFE0E\uFE0F\u{E0020}-\u{E007F}\p{Emoji_Modifier}])/gu;
/** No font has it, so it is drawn as the mark for a missing character. */
const NONCHARACTER = "\u{10FFFF}";
const PROBE = 24;
const MOST_NAMED = 8;

const inColor = (text: string): string => text.replace(BARE_EMOJI, "$&\uFE0F");

export class Canvases {
  readonly #library: CanvasPackage;
  readonly #drawn = new Set<string>();

  constructor(library: CanvasPackage) {
    this.#library = library;
  }

  createPen = ({ width, height }: Size): SKRSContext2D => {
    const pen = this.#library.createCanvas(width, height).getContext("2d");
    const [fillText, measureText] = [pen.fillText.bind(pen), pen.measureText.bind(pen)];
    pen.measureText = (text) => measureText(inColor(text));
    pen.fillText = (text, x, y) => {
      for (const character of text) this.#drawn.add(character);
      fillText(inColor(text), x, y);
    };
    return pen;
  };

  /** About all that has been drawn so far in the `font` family. */
  missingCharacters(font: string): Problem | undefined {
    const { canvas } = this.createPen({ width: 2 * PROBE, height: 2 * PROBE });
    const pen = canvas.getContext("2d");
    pen.font = `${PROBE}px ${font}`;
    const pixelsOf = (character: string): Buffer => {
      pen.clearRect(0, 0, canvas.width, canvas.height);
      pen.fillText(character, 0, 1.5 * PROBE);
      return Buffer.from(canvas.data());
    };
    const suspects = [...this.#drawn].filter((character) =>
      !/[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(character)
    );
    const mark = pixelsOf(NONCHARACTER);
    const missing = suspects.filter((character) => mark.equals(pixelsOf(character)));
    if (!missing.length) return undefined;
    const named = missing.slice(0, MOST_NAMED).map((character) =>
      `${character} (U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")})`
    );
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : "";
    return {
      message: `no installed font has ${named.join(", ")}${more}; install one that does, or write an .svg`,
    };
  }
}
