// Encodes a film as a GIF, for a page and for the command line alike.

import type { Work } from "../../engine/slices.ts";
import { drawFrame, type Film, type PixelPen } from "./film.ts";
import { GifPalette } from "./gif-palette.ts";
import { GifWriter } from "./gif-writer.ts";

/** The palette is planned from this many frames at most. */
const SAMPLES = 24;

/** The file, in pieces. `onProgress` gets the fraction that is done. */
export function* encodeGif(
  film: Film,
  pen: PixelPen,
  onProgress?: (fraction: number) => void,
): Work<Uint8Array<ArrayBuffer>[]> {
  const { renderer: { settings }, frames, fps } = film;
  const spacing = Math.ceil(frames / SAMPLES);
  const steps = frames + Math.ceil(frames / spacing);
  let done = 0;
  function* pixelsOf(frame: number): Work<Int32Array> {
    onProgress?.(done++ / steps);
    yield* drawFrame(film, frame, pen);
    const { data } = pen.getImageData(0, 0, settings.width, settings.height);
    yield;
    return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  }

  const palette = new GifPalette();
  for (let frame = 0; frame < frames; frame += spacing) palette.sample(yield* pixelsOf(frame));
  yield* palette.plan();
  const writer = new GifWriter(settings, fps);
  let indices: Uint8Array | undefined;
  for (let frame = 0; frame < frames; frame++) {
    indices = palette.index(yield* pixelsOf(frame), indices);
    yield;
    writer.add(indices);
  }
  return writer.finish(palette.entries);
}
