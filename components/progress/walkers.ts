// A run that stops leaves a walker in mid-stride, and one that goes back slides it backwards. So for the picture
// alone, each actor that walks or stands gets a second body, which halts and turns round as time does. No DOM.

import type { Activity } from "../../src/animation/activity.ts";
import {
  createMotion,
  isSettled,
  type Motion,
  startActivity,
  stepMotion,
} from "../../src/animation/motion.ts";
import type { Run } from "../../src/engine/run.ts";
import type { LiveActor } from "../../src/engine/state.ts";
import { openEyes } from "../../src/rig/body.ts";

const IDLE: Activity = { kind: "idle" };
/** Long enough for any blend or turn to end. */
const SETTLE_TICKS = 60;

const isOnFoot = ({ motion: { activity, layers } }: LiveActor): boolean =>
  !layers.length && (activity.kind === "idle" || activity.kind === "walk" && !activity.onTheSpot);

export class Walkers {
  areAtRest = false;

  #motions = new Map<string, Motion>();
  #hidden = new Map<LiveActor, Motion>();

  /** `direction` is that of time: 1, −1, or 0 while it stands. */
  step({ state, world }: Run, direction: number): void {
    const before = this.#motions;
    this.#motions = new Map(
      state.actors.filter(isOnFoot).map((actor) => {
        const motion = before.get(actor.id) ?? createMotion(actor.figure, actor, 1, world?.groundAt);
        const { activity } = actor.motion;
        const walks = direction !== 0 && activity.kind === "walk";
        const gait = motion.activity.kind === "walk" && motion.activity.gait;
        if (walks ? gait !== activity.gait : gait) startActivity(motion, walks ? activity : IDLE);
        const facing = walks ? actor.facing * direction : actor.facing;
        stepMotion(motion, actor.figure, { ...actor, facing }, world?.groundAt);
        return [actor.id, motion];
      }),
    );
    const motions = [...this.#motions.values()];
    this.areAtRest = !direction &&
      motions.every((motion) => motion.activity.kind === "idle" && isSettled(motion));
    if (this.areAtRest) motions.forEach(({ body }) => openEyes(body));
  }

  /** Stands them in place at once. */
  stand(run: Run): void {
    this.#motions.clear();
    for (let tick = 0; tick < SETTLE_TICKS; tick++) this.step(run, 0);
  }

  /** Lends the run's actors these bodies, until `hide`. */
  show({ state }: Run): void {
    for (const actor of state.actors.filter(isOnFoot)) {
      this.#hidden.set(actor, actor.motion);
      actor.motion = this.#motions.get(actor.id) ?? actor.motion;
    }
  }

  hide(): void {
    for (const [actor, motion] of this.#hidden) actor.motion = motion;
    this.#hidden.clear();
  }
}
