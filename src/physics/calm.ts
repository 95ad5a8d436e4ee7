// Puts a world to sleep when it only trembles. planck never does that for things that are wedged or
// tangled, and a scene would then never end.

import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { distance, type Vec } from "../math/vec.ts";
import type { RigidBody, World } from "./planck.generated.js";

/** Metres a second that count as trembling: at first, gained each second that the world stays awake, at most. */
const TREMBLE = 0.005;
const TREMBLE_GAIN = 0.002;
const MOST_TREMBLE = 0.1;
/** Metres a second. What is this quick is moving, even if it is back where it was. */
const QUICK = 0.4;

export interface Calm {
  /** Since the world last slept. */
  ticks: number;
  /** Where a point near each moving body's centre was a second ago. */
  marks: Map<RigidBody, Vec>;
}

/** Runs after each tick in which something was awake. */
export function sleepWhenCalm(world: World, calm: Calm): void {
  if (++calm.ticks % TICKS_PER_SECOND) return;
  const allowed = Math.min(MOST_TREMBLE, TREMBLE + TREMBLE_GAIN * calm.ticks / TICKS_PER_SECOND);
  const marks = new Map<RigidBody, Vec>();
  let isCalm = calm.ticks > TICKS_PER_SECOND;
  for (let body = world.getBodyList(); body; body = body.getNext()) {
    if (body.isStatic()) continue;
    // Off centre, so that turning moves it too.
    const { x, y } = body.getWorldPoint({ x: 0.2, y: 0.2 });
    const before = calm.marks.get(body);
    marks.set(body, Object.freeze({ x, y }));
    isCalm &&= !!before && distance(before, { x, y }) < allowed && body.getLinearVelocity().length() < QUICK;
  }
  calm.marks = marks;
  if (isCalm) { for (const body of marks.keys()) body.setAwake(false); }
}
