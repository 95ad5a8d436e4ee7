// What a stage loads to draw a crowd: bitmaps of its figures' parts.

import { PartBitmaps } from "../../src/render/part-bitmaps.ts";

/** This keeps a canvas off the graphics card, where a surface for each would cost more than the drawing. */
const IN_MEMORY: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export function createBitmaps(): PartBitmaps<ImageBitmap> {
  return new PartBitmaps((width, height, draw) => {
    // Drawing code that has met two kinds of context is slower with both, so this is the stage's kind.
    const canvas: HTMLCanvasElement = Object.assign(document.createElement("canvas"), { width, height });
    draw(canvas.getContext("2d", IN_MEMORY)!);
    const copy = new OffscreenCanvas(width, height);
    copy.getContext("2d", IN_MEMORY)!.drawImage(canvas, 0, 0);
    return copy.transferToImageBitmap();
  });
}
