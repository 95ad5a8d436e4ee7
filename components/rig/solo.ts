// A figure that stands, loops a gesture or holds a pose. It needs the animation alone, so a page that
// only waves never downloads the simulation. No DOM.

import { type Activity, loopActivity } from "../../src/animation/activity.ts";
import { createMotion, startActivity, stepMotion } from "../../src/animation/motion.ts";
import { copyBody, createBody } from "../../src/rig/body.ts";
import type { Look, Performer, PerformingActor } from "./performer.ts";

const POSE_TICKS = 15;
/** How far behind its back a figure lets something go before it turns round to look. */
const OVER_THE_SHOULDER = 250;

/** Each rig has a seed of its own, so that a row of them does not breathe in step. */
let soloists = 0;

/** From one pose to the next there is no blend but the body's own springs, so a dragged handle keeps up. */
export function activityOf({ pose, gesture }: Look, wasPosed = false): Activity {
  return pose ? { kind: "pose", pose, ticks: wasPosed ? 0 : POSE_TICKS } : loopActivity(gesture);
}

export class Solo implements Performer {
  readonly actor: PerformingActor;
  readonly busy = false;
  readonly headroom = 0;
  #look: Look;

  constructor(look: Look) {
    const facing = look.facing === "left" ? -1 : 1;
    const drive = { x: 0, y: 0, facing, aim: null, lookAt: null, talking: false, mood: look.mood };
    const motion = createMotion(look.figure, drive, ++soloists, undefined, activityOf(look));
    this.actor = { ...drive, motion, previous: copyBody(motion.body, createBody()), speech: null };
    this.#look = look;
    this.dress(look);
  }

  dress(look: Look): void {
    const { actor } = this;
    const before = this.#look;
    this.#look = look;
    if (look.pose !== before.pose || look.gesture !== before.gesture) {
      startActivity(actor.motion, activityOf(look, !!before.pose));
    }
    if (look.facing !== before.facing) actor.facing = look.facing === "left" ? -1 : 1;
    actor.mood = look.mood;
    actor.speech = look.say ? { text: look.say, variant: "say" } : null;
  }

  step(): void {
    const { actor } = this;
    const { figure, facing, pose } = this.#look;
    if (!facing && !pose && (actor.lookAt?.x ?? 0) * actor.facing < -OVER_THE_SHOULDER) actor.facing *= -1;
    copyBody(actor.motion.body, actor.previous);
    stepMotion(actor.motion, figure, actor);
  }
}
