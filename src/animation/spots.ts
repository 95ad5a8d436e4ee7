// Where a hand goes to touch the figure's own body, whatever its proportions.

import type { BodySpot } from "../format/action.ts";
import { cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import type { Build } from "../rig/build.ts";

/**
 * A spot as seen from the shoulders of a figure that faces right. `side` is 0 for the back hand and 1 for the
 * front one. `forward` and `down` move the spot, and turn with the head or the torso that it is on.
 */
export function locateSpot(
  spot: BodySpot,
  side: number,
  build: Build,
  lean: number,
  tilt: number,
  forward = 0,
  down = 0,
): Vec {
  const outward = side ? 1 : -1;
  const { face, shoulder, torso } = build;
  const { x, y } = {
    eyes: build.eyes[side],
    mouth: build.mouth,
    head: { x: outward * face.x * 0.85, y: -face.y - 50 },
    chest: { x: outward * 10, y: shoulder * 0.4 },
    hips: { x: outward * (20 + build.splay * 120), y: shoulder * 0.85 },
  }[spot];
  const onHead = spot !== "chest" && spot !== "hips";
  const neck = onHead ? torso - shoulder : 0;
  const turn = onHead ? lean + tilt : lean;
  return {
    x: neck * sin(lean) + (x + forward) * cos(turn) - (y + down) * sin(turn),
    y: -neck * cos(lean) + (x + forward) * sin(turn) + (y + down) * cos(turn),
  };
}

/** Which way the elbow bends, as `solveLimb` takes it: away from the body, or forwards under the mouth. */
export function elbowSide(spot: BodySpot, side: number): number {
  const outward = side ? 1 : -1;
  return spot === "mouth" ? -1 : spot === "chest" || spot === "hips" ? outward : -outward;
}
