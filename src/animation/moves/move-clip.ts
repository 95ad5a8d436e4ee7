// Makes a user's move into a clip, which plays wherever a gesture does.

import type { Move, MoveKey } from "../../format/move.ts";
import { wrapAngle } from "../../math/scalar.ts";
import { toTicks } from "../../math/ticks.ts";
import type { Clip } from "../clip.ts";
import type { BodyPart } from "../layers.ts";
import { oncePerBuild } from "../posture.ts";
import { fitFrame, type Frame, HIPS_Y, layOut, ROTATION } from "./frames.ts";
import { referenceBuild, resolveKeys } from "./resolve-keys.ts";
import { solveMove } from "./solve.ts";
import { writePosture } from "./write-posture.ts";

/** From the last key back to standing. */
const EXIT_TICKS = 24;
const STANDING_KEY: MoveKey = { at: 0 };
const LOWER_BODY = ["hips", "rotation", "left_foot", "right_foot", "left_knee", "right_knee"] as const;

const clips = new WeakMap<Move, Clip>();

/** The same move always gives the same clip. */
export function moveClip(move: Move): Clip {
  if (!clips.has(move)) clips.set(move, compile(move));
  return clips.get(move)!;
}

function compile({ keys }: Move): Clip {
  const resolved = resolveKeys(keys);
  const [standingKey] = resolveKeys([STANDING_KEY]);
  const timelinesFor = oncePerBuild((build) => {
    const frames = keys.map((key, index) => fitFrame(key, resolved[index], build));
    const standing = fitFrame(STANDING_KEY, standingKey, build);
    // Three passes are enough for any number: the middle one is repeated.
    return {
      once: layOut(frames, standing, 1, EXIT_TICKS),
      repeated: layOut(frames, standing, 3, EXIT_TICKS),
    };
  });
  const reference = referenceBuild();
  const { once } = timelinesFor(reference);
  const period = once[once.length - 2].tick;
  const uses = (...names: (keyof MoveKey)[]): boolean =>
    keys.some((key) => names.some((name) => key[name] !== undefined));
  const parts: [BodyPart, boolean][] = [
    ["head", uses("head") || resolved.some(({ limbs }) => limbs.some(({ spot }) => spot))],
    ["back_arm", uses("left_hand", "left_elbow")],
    ["front_arm", uses("right_hand", "right_elbow")],
  ];

  return Object.freeze<Clip>({
    ticks: toTicks(keys[keys.length - 1].at) + EXIT_TICKS,
    posterTick: Math.round(furthestFromStanding(once).tick),
    reach: 1,
    rise: Math.max(0, ...once.map(({ values }) => -values[HIPS_Y] - reference.hipHeight)) /
      reference.legLength,
    layer: uses(...LOWER_BODY) ? undefined : parts.filter(([, used]) => used).map(([part]) => part),
    locksHead: parts[0][1] || uses("rotation"),
    solve: solveMove,
    play(posture, age, ticks, motion, build): void {
      const { passes, tick } = placeInPasses(period, age, ticks);
      const { once, repeated } = timelinesFor(build);
      writePosture(passes === 1 ? once : repeated, tick, posture, motion, build);
    },
  });
}

/** How many passes through the keys fit into `ticks`, and where `age` falls among the one or three that are laid out. */
function placeInPasses(period: number, age: number, ticks = Infinity): { passes: number; tick: number } {
  // A lone key at 0 is held.
  if (!period) return { passes: 1, tick: age - ticks + EXIT_TICKS };
  const passes = Math.max(1, Math.round((ticks - EXIT_TICKS) / period));
  const tick = ticks === Infinity ? age : age * (passes * period + EXIT_TICKS) / (ticks || 1);
  const lastPass = (passes - 1) * period;
  if (passes === 1 || tick < period) return { passes, tick };
  return { passes, tick: tick < lastPass ? period + tick % period : 2 * period + tick - lastPass };
}

function furthestFromStanding(frames: Frame[]): Frame {
  const standing = frames[frames.length - 1].values;
  const gap = ({ values }: Frame): number =>
    values.reduce((sum, value, at) => {
      const change = value - standing[at];
      return sum + Math.abs(at < ROTATION ? change / 200 : wrapAngle(change));
    }, 0);
  return frames.reduce((best, frame) => gap(frame) > gap(best) ? frame : best);
}
