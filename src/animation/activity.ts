// What the simulation tells the animation. The simulation owns where an actor is and for how long
// it does a thing; the animation owns how that looks. Nothing here knows of scenes or queues.

import { type Gait, GAITS, type Pose } from "../format/action.ts";
import type { Mood } from "../format/mood.ts";
import type { Vec } from "../math/vec.ts";
import type { Build } from "../rig/build.ts";
import type { Clip } from "./clip.ts";
import { GESTURE_NAMES, type GestureName } from "./gestures.ts";
import type { Motion } from "./motion-state.ts";
import type { PoseFlow } from "./pose-chain.ts";
import type { Posture } from "./posture.ts";

/** What can loop while a figure is idle: a gesture, or a gait on the spot. */
export type LoopName = GestureName | Gait;
export const LOOP_NAMES: LoopName[] = [...GESTURE_NAMES, ...GAITS];

/** Units a second. */
export const GAIT_SPEEDS: Readonly<Record<Gait, number>> = { walk: 700, run: 2000, sneak: 350 };

export interface GestureActivity {
  kind: "gesture";
  name: string;
  /** Without this, the gesture loops until something else starts. */
  ticks?: number;
  /** What to play, if `name` is a user's move. */
  move?: Clip;
}

/** What the whole body is doing. `ticks` is how long it is planned to last. */
export type Activity =
  | { kind: "idle" }
  /** The speed is read from how the drive moves. `onTheSpot` walks as on a treadmill. */
  | { kind: "walk"; gait: Gait; onTheSpot?: boolean }
  /** A walk with both hands on a point, measured from the feet as if facing right. */
  | { kind: "push"; hands: Vec }
  | GestureActivity
  /** Reached after `ticks`, then held. It has a `flow` in a chain of poses. */
  | { kind: "pose"; pose: Pose; ticks: number; flow?: PoseFlow }
  /** Points at the drive's `aim`. */
  | { kind: "point" }
  /** The crouch before a jump. */
  | { kind: "takeoff"; ticks: number }
  | { kind: "air" }
  /** `impact` runs from 0, a hop, to 1, the hardest fall that can be landed. */
  | { kind: "landing"; ticks: number; impact: number }
  /** Hand over hand, while the drive rises to the `ledge`. `slant` is how far the face leans away for each unit up. */
  | { kind: "climb"; ledge: Vec; slant?: number; ticks: number };

/** The input of each tick: where the feet are, and what the figure faces, aims at and looks at. */
export interface Drive extends Vec {
  /** 1 right, −1 left. A change starts a turn. */
  facing: number;
  /** A point in the world for the `point` activity. */
  aim: Vec | null;
  /** A point in the world for the head to follow. */
  lookAt: Vec | null;
  talking: boolean;
  /** Absent: neutral. A change blends. */
  mood?: Mood;
}

/** Standing at a place, with nothing to aim at, look at or say. */
export function restingDrive(x = 0, y = 0, facing = 1): Drive {
  return { x, y, facing, aim: null, lookAt: null, talking: false };
}

/** The y of the surface at `x` for a foot of an actor who stands at `nearY`. */
export type GroundAt = (x: number, nearY: number) => number;

/** Turns a standing posture into the activity's, for this tick. True keeps the head from looking elsewhere. */
export type Poser<Kind extends Activity["kind"]> = (
  posture: Posture,
  activity: Extract<Activity, { kind: Kind }>,
  motion: Motion,
  build: Build,
  drive: Drive,
  groundAt?: GroundAt,
) => boolean | void;

const IDLE: Activity = Object.freeze({ kind: "idle" });
const loops = new Map(LOOP_NAMES.map((name): [string, Activity] => [
  name,
  Object.freeze(
    GAITS.includes(name as Gait)
      ? { kind: "walk", gait: name as Gait, onTheSpot: true }
      : { kind: "gesture", name },
  ),
]));
const moveLoops = new WeakMap<Clip, Activity>();

/** What an idle figure does. Cached and frozen, so that it is still the same object after a checkpoint. */
export function loopActivity(name = "", move?: Clip): Activity {
  if (!move) return loops.get(name) ?? IDLE;
  if (!moveLoops.has(move)) moveLoops.set(move, Object.freeze({ kind: "gesture", name, move }));
  return moveLoops.get(move)!;
}
