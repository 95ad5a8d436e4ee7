// Pointing at a place in the world.

import { smoothstep } from "../math/scalar.ts";
import { atan2, cos, sin } from "../math/trig.ts";
import type { Poser } from "./activity.ts";
import { BACK_ARM, FRONT_ARM, LEAN } from "./posture.ts";

/** Any higher and the upper arm would cross the face; the forearm makes up the rest of the way. */
const HIGHEST_SWING = 2.2;

/** Points with the arm on the target's side, cocking it first; the other hand goes to the hip. */
const point: Poser<"point"> = (posture, _activity, motion, build, { aim }) => {
  if (!aim) return;
  const forward = (aim.x - motion.x) * motion.body.mirror;
  const side = forward < 0 ? -1 : 1;
  const arm = forward < 0 ? BACK_ARM : FRONT_ARM;
  const other = forward < 0 ? FRONT_ARM : BACK_ARM;
  const lean = posture[LEAN] = side * 0.07;
  const across = Math.abs(forward - build.shoulder * sin(lean));
  const down = aim.y - motion.y + build.hipHeight + build.shoulder * cos(lean);
  const upper = Math.min(atan2(across, down), HIGHEST_SWING);
  const forearm = atan2(across - build.arm.upper * sin(upper), down - build.arm.upper * cos(upper));
  const cocked = 1 - smoothstep((motion.age - 8) / 8);
  posture[arm] = side * (upper - cocked * 0.8);
  posture[arm + 1] = side * ((upper < HIGHEST_SWING ? upper : Math.abs(forearm)) + cocked * 1.1);
  posture[other] = -side * (0.75 + build.splay * 0.6);
  posture[other + 1] = side * (0.7 - build.splay);
};

export { point };
