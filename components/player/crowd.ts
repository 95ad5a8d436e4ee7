// What a stage loads to draw a crowd: bitmaps of its figures' parts.

import { PartBitmaps } from "../../src/render/part-bitmaps.ts";

export function createBitmaps(): PartBitmaps<ImageBitmap> {
  return new PartBitmaps((width, height, draw) => {
    const canvas = new OffscreenCanvas(width, height);
    // This keeps it off the graphics card, where a surface for each would cost more than the drawing.
    draw(canvas.getContext("2d", { willReadFrequently: true })!);
    return canvas.transferToImageBitmap();
  });
}
