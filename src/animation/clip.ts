// Plays a gesture's keys: once, looping, or repeated and stretched to fill a given time.

import type { Gait } from "../format/action.ts";
import { smoothstep } from "../math/scalar.ts";
import type { Build } from "../rig/build.ts";
import type { GestureActivity, Poser } from "./activity.ts";
import { type Gesture, GESTURES, type GestureTraits, type TimedKey } from "./gestures.ts";
import type { Motion } from "./motion-state.ts";
import { fitKey, type Key, mixPostures, oncePerBuild, type Posture, standingPosture } from "./posture.ts";
import type { standBody } from "./stand.ts";

/** A built-in gesture or a user's move, ready to play on any build. It is frozen, so checkpoints share it. */
export interface Clip extends GestureTraits {
  /** Its natural length. */
  ticks: number;
  /** The tick that makes the best still picture. */
  posterTick: number;
  /** Turns a standing posture into the clip's at `age`, and sets the face. Without `ticks` it loops. */
  play(posture: Posture, age: number, ticks: number | undefined, motion: Motion, build: Build): void;
  /** Takes the place of `standBody` while it plays, and while the figure blends out of it. */
  solve?: typeof standBody;
}

/** A posture, and the tick of the clip at which it is reached. */
type Frame = readonly [tick: number, posture: Posture];

const GAIT_POSTER_TICKS = { walk: 21, run: 31, sneak: 30 };
/** A gesture's face is gone this long before its end. */
const FACE_OUT_TICKS = 12;

const CLIPS = new Map(Object.entries(GESTURES).map(([name, gesture]) => [name, toClip(gesture)]));

export function clipOf({ name, move }: Pick<GestureActivity, "name" | "move">): Clip {
  return move ?? CLIPS.get(name)!;
}

const gesture: Poser<"gesture"> = (posture, activity, motion, build) => {
  const clip = clipOf(activity);
  clip.play(posture, motion.age, activity.ticks, motion, build);
  return clip.locksHead;
};

export { gesture };

/** The tick after a loop starts that makes the best still picture of it. */
export function posterTick(name: string, move?: Clip): number {
  return clipOf({ name, move })?.posterTick ?? GAIT_POSTER_TICKS[name as Gait] ?? 0;
}

function toClip(gesture: Gesture): Clip {
  const [enter, loop, leave] = [gesture.enter, gesture.loop, gesture.leave].map((keys) =>
    keys.reduce((total, [ticks]) => total + ticks, 0)
  );
  const framesFor = oncePerBuild((build) => fitFrames(gesture, build));
  return Object.freeze<Gesture & Clip>({
    ...gesture,
    ticks: enter + gesture.repeats * loop + leave,
    posterTick: enter + (gesture.poster ?? 2),
    play(posture, age, ticks, motion, build): void {
      const frames = framesFor(build);
      const tick = clipTick(enter, loop, leave, age, ticks);
      let next = 1;
      while (next < frames.length - 1 && frames[next][0] < tick) next++;
      const from = frames[next - 1];
      const to = frames[next];
      mixPostures(from[1], to[1], smoothstep((tick - from[0]) / (to[0] - from[0])), posture);
      const isLooping = tick > enter - 5 && tick < enter + loop + 5;
      const face = !isLooping && gesture.outerFace || gesture.face;
      if (face && tick < enter + loop + leave - FACE_OUT_TICKS) motion.expression = face;
      if (gesture.mark && isLooping) motion.body.mark = gesture.mark;
    },
  });
}

/** The frames of `enter`, one loop and `leave`, in a row. */
function fitFrames({ enter, loop, leave }: Gesture, build: Build): Frame[] {
  const frames: Frame[] = [[0, standingPosture(build)]];
  let tick = 0;
  const add = (keys: readonly TimedKey[], key: Key, last?: Key): Key => {
    keys.forEach(([ticks, change], index) => {
      key = last && index === keys.length - 1 ? last : { ...key, ...change };
      frames.push([tick += ticks, fitKey(key, build)]);
    });
    return key;
  };
  const main = add(enter, {});
  add(loop, main, main);
  add(leave, main, {});
  return frames;
}

/** Where in enter + loop + leave a gesture is at `age`. `enter` is only sped up when time is short. */
function clipTick(enter: number, loop: number, leave: number, age: number, ticks?: number): number {
  let since = age - enter;
  let looping = Infinity;
  if (ticks !== undefined) {
    const room = ticks - enter;
    looping = Math.max(0, Math.round((room - leave) / loop)) * loop;
    if (room < leave) since = age * (enter + leave) / (ticks || 1) - enter;
    else if (since > 0) since *= (looping + leave) / room;
  }
  return enter + (since < looping ? since < 0 ? since : since % loop : loop + since - looping);
}
