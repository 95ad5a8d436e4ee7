// Draws a whole picture of a run on any pen, bubbles included. SVG, exports and the command line share it. No DOM.

import type { Run } from "../engine/run.ts";
import { type BubbleMemory, drawBubbles } from "./bubble-draw.ts";
import { textSize } from "./bubble-layout.ts";
import { type Camera, type Size, visibleBox } from "./camera.ts";
import { drawScene, enterWorld, findSpeakers } from "./draw-scene.ts";
import { stagingOf } from "./framing.ts";
import type { Palette, Pen } from "./pen.ts";

interface StillOptions extends Size {
  camera: Camera;
  palette: Palette;
  /** A CSS colour. Default: none. */
  background?: string;
  /** How far to draw from the tick before (0) to the latest (1). */
  alpha: number;
  /** It is no frame of a film. */
  isStill: boolean;
  /** One map for all the frames of a film, so that bubbles keep their places between them. */
  places: BubbleMemory;
}

/** Detail is kept for a picture that is shown this many times larger. */
const SHARPNESS = 2;

export function fillBackground(pen: Pen, { width, height }: Size, color?: string): void {
  if (!color) return;
  pen.fillStyle = color;
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.fill();
}

/** Draws from the pen's origin to `width` and `height`. It neither clears nor clips. */
export function drawStill(
  pen: Pen,
  run: Pick<Run, "features" | "scene" | "state">,
  options: StillOptions,
): void {
  const { width, height, camera, palette, background, alpha, isStill, places } = options;
  const size = { width, height };
  const shot = { camera, size, visible: visibleBox(camera, size), palette, alpha, isStill };
  pen.save();
  fillBackground(pen, size, background);
  enterWorld(pen, shot);
  drawScene(pen, run, shot, SHARPNESS);
  pen.restore();
  const staged = stagingOf(run)?.draw(pen, run, shot, true);
  const bounds = staged?.bounds ?? { left: 0, top: 0, right: width, bottom: height };
  drawBubbles(pen, staged?.speakers ?? findSpeakers(run.state, shot), bounds, palette, {
    fontSize: staged?.layout.fontSize ?? textSize(size),
    places,
    obstacles: staged?.obstacles,
  });
}
