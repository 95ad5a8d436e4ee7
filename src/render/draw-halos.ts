// A rim of paper around each figure, so that thin limbs can be seen against a page's text. No DOM.

import type { LiveActor } from "../engine/state.ts";
import { boxesOverlap } from "../math/box.ts";
import { blendBodies, createBody } from "../rig/body.ts";
import { drawFigure } from "./draw-figure.ts";
import type { Shot } from "./draw-scene.ts";
import type { Pen } from "./pen.ts";

/** CSS pixels across a limb and its rim. */
const HALO = 5;
/** Units by which the picture may lag an actor's box. */
const LAG = 300;

const blended = createBody();

/** It recolours what it finds, so it must be the first thing drawn. The pen is in the world. */
export function drawHalos(
  pen: Pen & {
    globalCompositeOperation: string;
    fillRect(x: number, y: number, width: number, height: number): void;
  },
  actors: readonly LiveActor[],
  { camera, visible, palette, alpha }: Shot,
): void {
  for (const { figure, previous, motion, box } of actors) {
    if (!boxesOverlap(box, visible, LAG)) continue;
    drawFigure(
      pen,
      figure,
      blendBodies(previous, motion.body, alpha, blended),
      palette.paper,
      HALO / camera.zoom,
    );
    // Some shapes have colours of their own.
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = palette.paper;
    pen.fillRect(
      box.left - LAG,
      box.top - LAG,
      box.right - box.left + 2 * LAG,
      box.bottom - box.top + 2 * LAG,
    );
    pen.globalCompositeOperation = "source-over";
  }
}
