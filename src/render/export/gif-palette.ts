// One palette for a whole GIF. The drawing is flat colours with soft edges, so flat colours are kept exactly,
// edges get few shades, and nothing is dithered, which would flicker and compress badly.

import type { Work } from "../../engine/slices.ts";

/** The index of a pixel that shows nothing. */
export const TRANSPARENT = 0;

const MAX_COLORS = 256;
/** The rest is kept for colours that only show between the sampled frames. */
const MAX_PLANNED = 224;
/** How far, in steps of red, green and blue, the shade of an edge may be from its entry. */
const EDGE_TOLERANCE = 14;
/** An edge keeps its last shade until that is this many tolerances off, so slow motion changes fewer pixels. */
const EDGE_PATIENCE = 3;
/** This many equal pixels in a row make a flat colour. */
const FLAT_RUN = 6;
/** A flat pixel counts for this many pixels of an edge. */
const FLAT_WEIGHT = 16;
const MAX_CACHED = 1 << 16;

/** A pixel is a canvas's four bytes, red lowest. A GIF's pixel is either opaque or not there. */
function colorOf(pixel: number): number {
  return pixel >>> 31 ? pixel & 0xffffff : -1;
}

function squaredDistance(one: number, other: number): number {
  const red = (one & 255) - (other & 255);
  const green = (one >> 8 & 255) - (other >> 8 & 255);
  const blue = (one >> 16) - (other >> 16);
  return red * red + green * green + blue * blue;
}

function forEachRun(pixels: Int32Array, visit: (color: number, start: number, end: number) => void): void {
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start];
    while (end < pixels.length && pixels[end] === pixel) end++;
    const color = colorOf(pixel);
    if (color >= 0) visit(color, start, end);
  }
}

export class GifPalette {
  /** The first entry stands for `TRANSPARENT`. */
  #colors = [0];
  #tolerance = EDGE_TOLERANCE;
  readonly #sampled = new Map<number, { weight: number; isFlat: boolean }>();
  readonly #indices = new Map<number, number>();

  /** As red, green and blue. It may grow until the last frame has been indexed. */
  get entries(): number[][] {
    return this.#colors.map((color) => [color & 255, color >> 8 & 255, color >> 16]);
  }

  sample(pixels: Int32Array): void {
    forEachRun(pixels, (color, start, end) => {
      let seen = this.#sampled.get(color);
      const isFlat = end - start >= FLAT_RUN;
      if (!seen && !isFlat && this.#sampled.size >= MAX_CACHED) return;
      if (!seen) this.#sampled.set(color, seen = { weight: 0, isFlat });
      seen.weight += (end - start) * (isFlat ? FLAT_WEIGHT : 1);
      seen.isFlat ||= isFlat;
    });
  }

  /** Chooses from the samples, the most used first, and less finely until they fit. */
  *plan(): Work {
    const wanted = [...this.#sampled].sort(([, one], [, other]) => other.weight - one.weight);
    this.#sampled.clear();
    for (;; this.#tolerance *= 1.25) {
      this.#colors = [0];
      for (const [rank, [color, { isFlat }]] of wanted.entries()) {
        // The horizontal edge of a moving shape also looks flat, in a new shade each frame, so only the commonest are exact.
        const isExact = isFlat && rank < MAX_PLANNED / 4;
        if (isExact || !this.#isNear(color, this.#nearest(color))) this.#colors.push(color);
        if (this.#colors.length > MAX_PLANNED) break;
        if (rank % 1024 === 0) yield;
      }
      if (this.#colors.length <= MAX_PLANNED) return;
    }
  }

  /** A colour keeps its index from frame to frame, so what stands still compares equal. */
  index(pixels: Int32Array, frameBefore?: Uint8Array): Uint8Array {
    const indices = new Uint8Array(pixels.length);
    if (this.#indices.size > MAX_CACHED * 4) this.#indices.clear();
    forEachRun(pixels, (color, start, end) => {
      const index = this.#indices.get(color) ?? this.#learn(color, end - start >= FLAT_RUN);
      if (end - start >= FLAT_RUN) return void indices.fill(index, start, end);
      // Within a flat colour, such as the paper between two letters, a stale shade would show as a speck.
      const mayLag = frameBefore && this.#colors[index] !== color;
      for (let at = start; at < end; at++) {
        indices[at] = mayLag && this.#isNear(color, frameBefore[at], EDGE_PATIENCE) ? frameBefore[at] : index;
      }
    });
    return indices;
  }

  #learn(color: number, isFlat: boolean): number {
    let index = this.#nearest(color);
    if (this.#colors.length < MAX_COLORS && !this.#isNear(color, index, isFlat ? 1 : 2)) {
      index = this.#colors.push(color) - 1;
    }
    this.#indices.set(color, index);
    return index;
  }

  #isNear(color: number, index: number, slack = 1): boolean {
    return index !== TRANSPARENT &&
      squaredDistance(color, this.#colors[index]) <= (this.#tolerance * slack) ** 2;
  }

  #nearest(color: number): number {
    let nearest = TRANSPARENT;
    for (let index = 1, least = Infinity; index < this.#colors.length; index++) {
      const distance = squaredDistance(color, this.#colors[index]);
      if (distance < least) {
        least = distance;
        nearest = index;
      }
    }
    return nearest;
  }
}
