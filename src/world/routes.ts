// Where actors will go, for drawing paths. It changes nothing, needs no world to be running, and loads no physics.

import type { Run } from "../engine/run.ts";
import { atOnce } from "../engine/slices.ts";
import { goalOf, walkSpeed } from "../engine/walk.ts";
import type { Walk } from "../format/action.ts";
import type { Vec } from "../math/vec.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { columnAround, type Flight, floorIn, heightOf, PACE, type Walker } from "./footholds.ts";
import type { PhysicalWorld } from "./footing.ts";
import { followFlight, slantOf } from "./route-moves.ts";
import { RouteSearch, WORK_A_TICK } from "./route-search.ts";
import { collectSolids, type Solids } from "./solids.ts";

/** A walk is looked at in no more places than this, however long it is. */
const MOST_SAMPLES = 2000;
/** A route that takes more than this to find is shown as a straight line. */
const MOST_WORK = 3 * WORK_A_TICK;

const solidsAtRest = new WeakMap<object, Solids>();

function solidsOf({ world, scene, state }: Run): Solids {
  if (world) return (world as PhysicalWorld).solids;
  if (!solidsAtRest.has(state.objects)) solidsAtRest.set(state.objects, collectSolids(scene, state));
  return solidsAtRest.get(state.objects)!;
}

/** The y of the nearest ground, terrain or frozen prop at or below a point. One inside terrain gets its top. */
export function groundBelow(run: Run, point: Vec): number | undefined {
  return solidsOf(run).columnAt(point.x).find(({ bottom, solid }) => bottom >= point.y && !solid?.plan.mass)
    ?.top;
}

/** Adds the corners of the surface from the last point to `x`. */
function traceWalk(walker: Walker, points: Vec[], x: number): void {
  const from = points[points.length - 1];
  const samples = Math.min(MOST_SAMPLES, Math.ceil(Math.abs(x - from.x) / PACE));
  let last = from;
  let lastRise = NaN;
  for (let sample = 1; sample <= samples; sample++) {
    const nextX = x - (x - from.x) * (samples - sample) / samples;
    const y = floorIn(walker, columnAround(walker, nextX, last.y), last.y)?.top ?? last.y;
    if (Math.abs(y - last.y - lastRise) < 0.01) points.pop();
    lastRise = y - last.y;
    points.push(last = { x: nextX, y });
  }
}

function traceFlight(walker: Walker, points: Vec[], flight: Flight): boolean {
  return !!atOnce(followFlight(walker, flight, ({ x, y }) => points.push({ x, y })));
}

/** The way that the feet take in one action. A flight has a point a tick. */
export interface Path {
  points: Vec[];
  blocked: boolean;
}

/** Begins a path at `from`, with the fall from there to the ground if it is in the air. */
function startPath(run: Run, from: Vec, figure: MountedFigure): Path & { walker: Walker; start: Vec } {
  const walker = { solids: solidsOf(run), height: heightOf(figure), climbsProps: false };
  const points = [{ x: from.x, y: from.y }];
  const isAloft = !floorIn(walker, columnAround(walker, from.x, from.y), from.y);
  const blocked = isAloft && !traceFlight(walker, points, { ...points[0], vx: 0, vy: 0, through: -Infinity });
  return { points, blocked, walker, start: points[points.length - 1] };
}

export function flightPath(
  run: Run,
  from: Vec,
  figure: MountedFigure,
  flightOf: (walker: Walker, start: Vec) => Flight | null,
): Path {
  const { points, blocked, walker, start } = startPath(run, from, figure);
  const flight = !blocked && flightOf(walker, start);
  return { points, blocked: !flight || !traceFlight(walker, points, flight) };
}

export function walkPath(run: Run, from: Vec, action: Walk, figure: MountedFigure): Path {
  const { points, blocked, walker, start } = startPath(run, from, figure);
  const goal = !blocked && goalOf(run, start, action);
  if (!goal) return { points, blocked: true };
  const traveller = { ...walker, speed: walkSpeed(action), policy: run.policy };
  const route = new RouteSearch(traveller, start, goal).routeWithin(MOST_WORK);
  if (!route) return { points: [...points, { x: goal.x, y: goal.y ?? start.y }], blocked: false };
  walker.climbsProps = route.climbsProps;
  for (const move of route.moves) {
    traceWalk(walker, points, move.from.x);
    if (move.kind === "climb") {
      points.push({ x: move.from.x + slantOf(move.from, move.ledge), y: move.to.y }, move.to);
    } else traceFlight(walker, points, move.flight);
  }
  traceWalk(walker, points, route.end.x);
  return { points, blocked: route.outcome === "blocked" };
}
