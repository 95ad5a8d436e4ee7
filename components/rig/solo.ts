// A figure that stands, loops a gesture or holds a pose. It needs the animation alone, so a page that
// only waves never downloads the simulation. No DOM.

import { type Activity, loopActivity } from "../../src/animation/activity.ts";
import { createMotion, startActivity, stepMotion } from "../../src/animation/motion.ts";
import type { ActorSnapshot } from "../../src/engine/snapshot.ts";
import { copyBody, createBody } from "../../src/rig/body.ts";
import { bodyJoints } from "../../src/rig/joints.ts";
import type { Performer, PerformingActor, RigSettings } from "./performer.ts";

const POSE_TICKS = 15;
/** How far behind its back a figure lets something go before it turns round to look. */
const OVER_THE_SHOULDER = 250;

/** Each rig has a seed of its own, so that a row of them does not breathe in step. */
let nextSeed = 1;

/** From one pose to the next there is no blend but the body's own springs, so a dragged handle keeps up. */
export function activityOf({ pose, gesture, move }: RigSettings, wasPosed = false): Activity {
  return pose ? { kind: "pose", pose, ticks: wasPosed ? 0 : POSE_TICKS } : loopActivity(gesture, move?.clip);
}

/** Whether what it looks at is behind it, and the page has left it free to turn. */
export function wantsToTurn({ facing, pose }: RigSettings, actor: PerformingActor): boolean {
  return !facing && !pose && !!actor.lookAt && (actor.lookAt.x - actor.x) * actor.facing < -OVER_THE_SHOULDER;
}

export class Solo implements Performer {
  readonly actor: PerformingActor;
  readonly busy = false;
  readonly headroom = 0;
  #settings: RigSettings;

  constructor(settings: RigSettings) {
    const facing = settings.facing === "left" ? -1 : 1;
    const drive = { x: 0, y: 0, facing, aim: null, lookAt: null, talking: false, mood: settings.mood };
    const motion = createMotion(settings.figure, drive, nextSeed++, undefined, activityOf(settings));
    this.actor = { ...drive, motion, previous: copyBody(motion.body, createBody()), speech: null };
    this.#settings = settings;
    this.configure(settings);
  }

  configure(settings: RigSettings): void {
    const { actor } = this;
    const before = this.#settings;
    this.#settings = settings;
    if (
      settings.pose !== before.pose || settings.gesture !== before.gesture || settings.move !== before.move
    ) {
      startActivity(actor.motion, activityOf(settings, !!before.pose));
    }
    if (settings.facing !== before.facing) actor.facing = settings.facing === "left" ? -1 : 1;
    actor.mood = settings.mood;
    actor.speech = settings.say ? { text: settings.say, variant: "say" } : null;
  }

  snapshot(): ActorSnapshot {
    const { facing, speech, mood = "neutral", motion } = this.actor;
    const joints = bodyJoints(motion.body, this.#settings.figure.proportions);
    const side = facing < 0 ? "left" : "right";
    return {
      type: "actor",
      x: 0,
      y: 0,
      state: "idle",
      visible: true,
      facing: side,
      speech: speech?.text ?? null,
      mood,
      holding: null,
      joints,
    };
  }

  step(): void {
    const { actor } = this;
    if (wantsToTurn(this.#settings, actor)) actor.facing *= -1;
    copyBody(actor.motion.body, actor.previous);
    stepMotion(actor.motion, this.#settings.figure, actor);
  }
}
