// Looking at a place, given from the spot between the feet, as if facing right.

import { clamp } from "../math/scalar.ts";
import { atan2, cos, sin } from "../math/trig.ts";
import { HEAD_RISE } from "../rig/body.ts";
import type { Build } from "../rig/build.ts";
import { DROP, GLANCE, LEAN, type Posture, SHIFT, TILT } from "./posture.ts";

/** Turns the head towards a point: up or down, and back over the shoulder if need be. */
export function lookAt(x: number, y: number, wasGlancing: boolean, build: Build, posture: Posture): void {
  const lean = posture[LEAN];
  const across = x - posture[SHIFT] - build.torso * sin(lean);
  const down = y + build.hipHeight - posture[DROP] + build.torso * cos(lean) + HEAD_RISE;
  // The margin stops the head from flicking to and fro under a point straight above.
  const glancing = across < (wasGlancing ? 20 : -60);
  const pitch = clamp(atan2(down, Math.abs(across) + 60) * 0.7, -0.6, 0.6) * (glancing ? -1 : 1);
  posture[TILT] += pitch - lean;
  posture[GLANCE] = glancing ? 1 : 0;
}
