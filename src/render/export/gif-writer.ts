// Packs indexed frames into a looping GIF, each as the rectangle in which it differs from what is on show.
// It holds a few frames and the output, however long the film.

// @ts-types="./gifenc.d.ts"
import { GIFEncoder } from "gifenc/dist/gifenc.esm.js";
import { type Box, emptyBox, growBox, isEmptyBox, joinBox } from "../../math/box.ts";
import type { Size } from "../camera.ts";
import { TRANSPARENT } from "./gif-palette.ts";

/** What a viewer does with a frame's rectangle before it draws the next. */
const KEEP = 1;
const WIPE = 2;
/** Where a frame's left and top are in its bytes. gifenc always writes zeros there. */
const CORNER_OFFSET = 9;

interface Patch extends Size {
  indices: Uint8Array;
  delay: number;
  dispose: number;
}

export class GifWriter {
  readonly #size: Size;
  readonly #fps: number;
  readonly #encoder = GIFEncoder({ auto: false });
  readonly #chunks: Uint8Array<ArrayBuffer>[] = [];
  /** What a viewer shows just before the held frame. */
  #shown: Uint8Array;
  /** A frame is held until the next one says what of it must be wiped. */
  #held?: Uint8Array;
  /** It is packed last, behind the finished palette. */
  #opening?: Patch;
  #written = 0;

  constructor(size: Size, fps: number) {
    this.#size = size;
    this.#fps = fps;
    this.#shown = new Uint8Array(size.width * size.height);
  }

  /** The array becomes the writer's. */
  add(indices: Uint8Array): void {
    if (this.#held) this.#write(this.#held, indices);
    this.#held = indices;
  }

  /** The file, in pieces. */
  finish(palette: number[][]): Uint8Array<ArrayBuffer>[] {
    // Not every viewer starts each loop with an empty picture.
    this.#write(this.#held!, this.#opening?.indices ?? this.#held!);
    this.#encoder.writeHeader();
    const opening = this.#pack(this.#opening!, { first: true, palette });
    this.#encoder.finish();
    return [opening, ...this.#chunks, this.#encoder.bytes()];
  }

  #write(frame: Uint8Array, next: Uint8Array): void {
    const { width, height } = this.#size;
    const { changed, vanishing } = this.#compare(frame, next);
    // A frame can only paint, so whatever turns clear in the next one is wiped along with this one.
    const dispose = isEmptyBox(vanishing) ? KEEP : WIPE;
    const box = joinBox(changed, vanishing);
    if (!this.#opening) growBox(growBox(box, 0, 0), width - 1, height - 1);
    if (isEmptyBox(box)) growBox(box, 0, 0);

    const patch = { ...this.#cut(frame, box), dispose, delay: this.#nextDelay() };
    if (this.#opening) {
      const bytes = this.#pack(patch);
      const view = new DataView(bytes.buffer);
      view.setUint16(CORNER_OFFSET, box.left, true);
      view.setUint16(CORNER_OFFSET + 2, box.top, true);
      this.#chunks.push(bytes);
    } else this.#opening = patch;

    this.#shown = frame;
    for (let y = box.top; dispose === WIPE && y <= box.bottom; y++) {
      frame.fill(TRANSPARENT, y * width + box.left, y * width + box.right + 1);
    }
  }

  /** The boxes include their right and bottom pixels. */
  #compare(frame: Uint8Array, next: Uint8Array): { changed: Box; vanishing: Box } {
    const { width, height } = this.#size;
    const shown = this.#shown;
    const changed = emptyBox();
    const vanishing = emptyBox();
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        if (frame[at] !== shown[at]) growBox(changed, x, y);
        if (next[at] === TRANSPARENT && frame[at] !== TRANSPARENT) growBox(vanishing, x, y);
      }
    }
    return { changed, vanishing };
  }

  /** Pixels that are right already are left clear, which compresses best. */
  #cut(frame: Uint8Array, { left, top, right, bottom }: Box): Size & { indices: Uint8Array } {
    const width = right - left + 1;
    const height = bottom - top + 1;
    const indices = new Uint8Array(width * height);
    const shown = this.#shown;
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = (top + y) * this.#size.width + left; x < width; x++, at++) {
        if (frame[at] !== shown[at]) indices[y * width + x] = frame[at];
      }
    }
    return { width, height, indices };
  }

  /** Milliseconds. A GIF counts in hundredths of a second, so the rounding is carried over and never adds up. */
  #nextDelay(): number {
    const startOf = (frame: number): number => 10 * Math.round(frame * 100 / this.#fps);
    const frame = this.#written++;
    return startOf(frame + 1) - startOf(frame);
  }

  #pack({ indices, width, height, delay, dispose }: Patch, heading = {}): Uint8Array<ArrayBuffer> {
    const options = { ...heading, delay, dispose, transparent: true, transparentIndex: TRANSPARENT };
    this.#encoder.writeFrame(indices, width, height, options);
    const bytes = this.#encoder.bytes();
    this.#encoder.reset();
    return bytes;
  }
}
