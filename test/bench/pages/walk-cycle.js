// One stride of a figure, taken from the kit, so that other contestants draw the same ink.

import { GAIT_SPEEDS } from "../../../src/animation/activity.ts";
import { createMotion, stepMotion } from "../../../src/animation/motion.ts";
import { drawFigure, drawPart } from "../../../src/render/draw-figure.ts";
import { createBody, DRAWING_ORDER, FRAME_SIZE } from "../../../src/rig/body.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { loadCharacter } from "../../../src/rig/load-character.ts";
import { recordPaints } from "./record-paints.js";

/** Units a frame. */
export const PACE = GAIT_SPEEDS.walk / 60;
const INK = "#000000";

/**
 * `parts` are the paints of each bone in its own frame, from the back, with a face at rest and the detail that the
 * kit keeps at this zoom. `frames[tick][part]` says where that frame is, and `pictures[tick]` is the whole figure.
 */
export async function walkCycle(character, zoom) {
  const figure = character ? (await loadCharacter(character)).mounted : defaultMountedFigure();
  const pixel = 1 / zoom / devicePixelRatio;
  const drive = { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false };
  const motion = createMotion(figure, drive, 1, undefined, { kind: "walk", gait: "walk", onTheSpot: true });
  const frames = [];
  const pictures = [];
  for (let strides = 0; strides < 4;) {
    const { phase } = motion.stride;
    stepMotion(motion, figure, drive);
    if (motion.stride.phase < phase) strides++;
    if (strides !== 3) continue;
    frames.push(DRAWING_ORDER.map((bone) => {
      const [x, y, cos, sin] = motion.body.frames.slice(bone * FRAME_SIZE);
      return { x, y, cos, sin };
    }));
    pictures.push(recordPaints((pen) => drawFigure(pen, figure, motion.body, INK, pixel)));
  }
  const parts = DRAWING_ORDER.map((bone) =>
    recordPaints((pen) => drawPart(pen, figure, createBody(), bone, INK, pixel))
  );
  return { parts, frames, pictures };
}
