// Puts a world to sleep when it only trembles. planck never does that for things that are wedged or
// tangled, and a scene would then never end.

import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { distance, type Vec } from "../../math/vec.ts";
import type { RigidBody, World } from "./planck.generated.js";
import { tagOf } from "./tags.ts";

/** How many metres a trembling body strays: at first, more for each second that the world stays awake, at most. */
const TREMBLE = 0.005;
const TREMBLE_GAIN = 0.002;
const MOST_TREMBLE = 0.1;

export interface Calm {
  /** Since the world last slept. */
  ticks: number;
  /** Where each body was as this second began. Null once one of them has strayed. */
  marks: Map<RigidBody, Vec> | null;
}

/** Off centre, so that turning moves it too. A ball that only spins is going nowhere. */
function watchedPoint(body: RigidBody): Vec {
  const { x, y } = tagOf(body).isBall ? body.getPosition() : body.getWorldPoint({ x: 0.2, y: 0.2 });
  return { x, y };
}

/** Runs after each tick in which something was awake. */
export function sleepWhenCalm(world: World, calm: Calm): void {
  const seconds = ++calm.ticks / TICKS_PER_SECOND;
  const allowed = Math.min(MOST_TREMBLE, TREMBLE + TREMBLE_GAIN * seconds);
  const opensSecond = Number.isInteger(seconds);
  if (seconds <= 1) calm.marks = null;
  for (let body = world.getBodyList(); body && calm.marks; body = body.getNext()) {
    if (body.isStatic() || !body.isAwake()) continue;
    const mark = calm.marks.get(body);
    if (!mark || distance(mark, watchedPoint(body)) >= allowed) calm.marks = null;
  }
  if (!opensSecond) return;
  const isCalm = !!calm.marks;
  calm.marks = new Map();
  for (let body = world.getBodyList(); body; body = body.getNext()) {
    if (body.isStatic()) continue;
    if (isCalm) body.setAwake(false);
    calm.marks.set(body, Object.freeze(watchedPoint(body)));
  }
}
