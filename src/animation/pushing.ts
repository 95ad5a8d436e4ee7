// Walking while leaning into something with both hands.

import { clamp, lerp } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { solveLimb } from "../rig/ik.ts";
import type { Activity, Poser } from "./activity.ts";
import { walk } from "./gait.ts";
import { BACK_ARM, DROP, LEAN, SHIFT, TILT } from "./posture.ts";

const WALK: Activity & { kind: "walk" } = { kind: "walk", gait: "walk" };
/** Radians of lean, for hands at the hips and at the shoulders. */
const LEANS = [0.85, 0.33];

const push: Poser<"push"> = (posture, { hands }, motion, build, drive, groundAt) => {
  walk(posture, WALK, motion, build, drive, groundAt);
  const lean = lerp(LEANS[0], LEANS[1], clamp((-hands.y - build.hipHeight) / (build.shoulder + 1), 0, 1));
  posture[LEAN] = lean;
  posture[TILT] = -lean / 2;
  posture[SHIFT] -= build.legLength * 0.1;
  posture[DROP] += build.give * 0.06;
  const across = hands.x - posture[SHIFT] - build.shoulder * sin(lean);
  const down = hands.y + build.hipHeight - posture[DROP] + build.shoulder * cos(lean);
  for (let side = 0; side < 2; side++) {
    solveLimb(build.arm, { x: across, y: down + side * 30 }, -1, posture, BACK_ARM + side * 2);
  }
};

export { push };
