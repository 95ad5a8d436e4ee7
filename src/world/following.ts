// A walk to another actor: where to stand, and who waits when two walk to each other.

import type { LiveActor } from "../engine/state.ts";
import { runningTask } from "../engine/task.ts";
import { columnAround, levelAfterWalk, levelsIn } from "./footholds.ts";
import type { Journey, PhysicalWorld } from "./footing.ts";
import type { Goal } from "./plan-route.ts";
import { STEP } from "./surface.ts";

/** Where to stand if the usual spot is not on the target's level: this far to the near side, or else to the far one. */
const OTHER_SPOTS = [360, 240, -480, -240, 0];
/** What one who waits leaves clear for the other to land in. */
const LANDING_ROOM = 750;

export function isAloft(world: PhysicalWorld, actor: LiveActor): boolean {
  const kind = world.footingOf(actor).phase?.kind;
  return kind === "takeoff" || kind === "air" || kind === "climb";
}

/** The usual goal beside a target, or another where that one has no floor. One in the air is not chased. */
export function goalBeside(world: PhysicalWorld, actor: LiveActor, target: LiveActor, usual: Goal): Goal {
  const journey = world.footingOf(actor).journey!;
  if (isAloft(world, target)) return journey.goal;
  if (world.poses(target)) return usual;
  const walker = world.walkerOf(actor);
  const hasFloor = (offset: number): boolean => {
    const x = target.x + offset;
    return levelsIn(walker, columnAround(walker, x, target.y)).some(({ top }) =>
      Math.abs(top - target.y) <= STEP
    ) ||
      levelAfterWalk(walker, target, x) !== undefined;
  };
  if (journey.offset === undefined || !hasFloor(journey.offset)) {
    const side = Math.sign(usual.x - target.x);
    journey.offset = hasFloor(usual.x - target.x)
      ? undefined
      : OTHER_SPOTS.map((offset) => offset * side).find(hasFloor);
  }
  return journey.offset === undefined ? usual : { x: target.x + journey.offset, y: target.y };
}

/** How far it is to the next jump, drop or climb: 0 during one, and Infinity with none to come. */
function toNextMove(world: PhysicalWorld, actor: LiveActor, { route, next }: Journey): number {
  if (isAloft(world, actor)) return 0;
  return Math.abs((route?.moves[next]?.from.x ?? Infinity) - actor.x);
}

/**
 * Where an actor stands and waits for a target that is on its way over, if it should.
 * Of two who could each cross to the other, the one nearer to the crossing goes.
 */
export function waitingSpot(world: PhysicalWorld, actor: LiveActor, target: LiveActor): number | undefined {
  const own = world.footingOf(actor).journey!;
  const task = runningTask(target);
  const isComing = task?.feature.walks && task.feature.destination?.(task.action).target === actor.id;
  const other = isComing && world.footingOf(target).journey;
  const { moves, outcome } = own.route!;
  const move = moves.at(own.next);
  const hasWay = other && other.route?.outcome !== "blocked";
  if (hasWay && outcome === "blocked") return actor.x;
  const theirs = other ? toNextMove(world, target, other) : Infinity;
  own.givesWay = !!hasWay && !!move && !other.givesWay && theirs < Infinity &&
    (own.givesWay || theirs <= toNextMove(world, actor, own));
  const shortOf = (x: number): number =>
    actor.x + Math.sign(x - actor.x) * Math.max(0, Math.abs(x - actor.x) - LANDING_ROOM);
  if (own.givesWay) return shortOf(move!.from.x);
  // One who has nothing to cross keeps out of where the other will come down.
  const crossing = hasWay && !move &&
    other.route?.moves[isAloft(world, target) ? other.next - 1 : other.next];
  if (crossing && !other.givesWay) return shortOf(crossing.to.x);
}
