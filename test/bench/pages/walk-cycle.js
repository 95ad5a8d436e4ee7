// One stride of the built-in figure, taken from the kit, so that other contestants draw the same ink.

import { GAIT_SPEEDS } from "../../../src/animation/activity.ts";
import { createMotion, stepMotion } from "../../../src/animation/motion.ts";
import { DEFAULT_LINE_WIDTH, PART_NAMES } from "../../../src/format/figure.ts";
import { FRAME_SIZE } from "../../../src/rig/body.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";

/** Units a frame. */
export const PACE = GAIT_SPEEDS.walk / 60;

/** The lines that a small face at rest comes to. */
function restingFace({ eyes, mouth, size, mouthSize }) {
  const smile = [-1, -0.5, 0, 0.5, 1].map((along) => ({
    x: mouth.x + along * mouthSize / 2,
    y: mouth.y + (0.4 - along * along) * mouthSize * 0.14,
  }));
  const lines = [...eyes.map(({ x, y }) => [{ x, y: y - size / 2 }, { x, y: y + size / 2 }]), smile];
  return lines.map((points) => ({ points, width: size * 0.78 }));
}

/** `shapes[bone]` are in the bone's frame, and `frames[tick][bone]` says where that is. */
export function walkCycle() {
  const figure = defaultMountedFigure();
  const drive = { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false };
  const motion = createMotion(figure, drive, 1, undefined, { kind: "walk", gait: "walk", onTheSpot: true });
  const frames = [];
  for (let strides = 0; strides < 4;) {
    const { phase } = motion.stride;
    stepMotion(motion, figure, drive);
    if (motion.stride.phase < phase) strides++;
    if (strides !== 3) continue;
    frames.push(PART_NAMES.map((_, bone) => {
      const [x, y, cos, sin] = motion.body.frames.slice(bone * FRAME_SIZE);
      return { x, y, cos, sin };
    }));
  }
  const shapes = PART_NAMES.map((name) =>
    figure.parts[name].shapes.map((shape) => ({ width: DEFAULT_LINE_WIDTH, ...shape }))
  );
  shapes[0].push(...restingFace(figure.face));
  return { shapes, frames };
}
