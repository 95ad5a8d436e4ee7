// The places just outside the picture, from which actors enter and to which they exit. A run does not know the
// picture's size, so these are outside any usual one. In a wider one the actor is seen to fade in or out there.

import type { TickContext } from "../../engine/context.ts";
import { isShown } from "../../engine/stage.ts";
import type { LiveActor } from "../../engine/state.ts";
import type { Facing } from "../../format/action.ts";
import { emptyBox, growBox, isEmptyBox, joinBox } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import type { WalkAction } from "../actions/walk-to/action.ts";

/** The state of an entrance or an exit. */
export interface Crossing {
  walk: WalkAction;
  /** The x at which the actor is not seen at all. */
  wing: number;
}

/** Units: half of a wide shot, the cast that one shot always holds, and an actor with room to spare. */
const HALF_SHOT = 2600;
const ONE_SHOT = 3200;
const BODY = 400;

/** The x of the wing on a side of the shot that holds `x`. Without a side, the nearer one. */
export function wingOf({ scene, state }: TickContext, actor: LiveActor, x: number, side?: Facing): number {
  const cast = growBox(emptyBox(), x, 0);
  const floor = emptyBox();
  for (const object of state.objects) {
    if (!isShown(object) || object === actor) continue;
    if (object.feature.traits.solid) joinBox(floor, object.box);
    const isInShot = !scene.script || Math.abs(object.x - x) < 2 * HALF_SHOT;
    if (isInShot && object.box.right > object.box.left) growBox(cast, object.x, 0);
  }
  const { view } = scene;
  const middle = view ? view.x + view.width / 2 : (cast.left + cast.right) / 2;
  const direction = (side ? side === "left" : x < middle || x === middle && actor.facing > 0) ? -1 : 1;
  const half = Math.max(
    view ? view.width / 2 + BODY : HALF_SHOT,
    scene.script ? 0 : cast.right - middle + 3 * BODY,
  );
  // Where the cast takes more than one shot, the camera may be on the actor alone.
  const beyond = scene.script && !view && cast.right - cast.left > ONE_SHOT ? HALF_SHOT : BODY;
  const wing = direction * Math.max(direction * middle + half, direction * x + beyond);
  return scene.ground === false && !isEmptyBox(floor) ? clamp(wing, floor.left + 50, floor.right - 50) : wing;
}
