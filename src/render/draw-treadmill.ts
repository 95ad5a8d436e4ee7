// Specks of ground that slide by while the camera follows a lone walker, so that it reads as travel
// and not as marking time. They fade in and out with the camera's movement. No DOM.

import { randomAt } from "../math/random.ts";
import { approach } from "../math/scalar.ts";
import { type Camera, type Size, visibleBox } from "./camera.ts";
import type { Palette, Pen } from "./pen.ts";

const SPACING = 260;

/** Gives a function to call after each picture, with the pen in the world's units. */
export function drawTreadmill(camera: Camera, picture: Size & { palette: Palette }): (pen: Pen) => void {
  let lastX = camera.x;
  let opacity = 0;
  return (pen) => {
    opacity = approach(opacity, Math.abs(camera.x - lastX) > 2 ? 0.45 : 0, 0.03);
    lastX = camera.x;
    if (!opacity) return;
    const { left, right } = visibleBox(camera, picture);
    pen.beginPath();
    for (let speck = Math.floor(left / SPACING); speck * SPACING < right; speck++) {
      const x = (speck + randomAt(1, speck) / 2) * SPACING;
      pen.moveTo(x, 0);
      pen.lineTo(x + 30 + 70 * randomAt(2, speck), 0);
    }
    pen.globalAlpha = opacity;
    pen.strokeStyle = picture.palette.ink;
    pen.lineWidth = 1.5 / camera.zoom;
    pen.stroke();
    pen.globalAlpha = 1;
  };
}
