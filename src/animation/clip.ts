// Plays a gesture's keys: once, looping, or repeated and stretched to fill a given time.

import type { Gait } from "../format/action.ts";
import { smoothstep } from "../math/scalar.ts";
import type { Build } from "../rig/build.ts";
import type { Poser } from "./activity.ts";
import { GESTURES, type TimedKey } from "./gestures.ts";
import { fitKey, type Key, mixPostures, oncePerBuild, type Posture, standingPosture } from "./posture.ts";

const GAIT_POSTER_TICKS = { walk: 21, run: 31, sneak: 30 };

const gesture: Poser<"gesture"> = (posture, { name, ticks }, { age }, build) => {
  playGesture(name, age, ticks, build, posture);
  return GESTURES[name].locksHead;
};

export { gesture };

function keysTicks(keys: readonly TimedKey[]): number {
  let total = 0;
  for (const key of keys) total += key[0];
  return total;
}

/** A gesture's natural length. */
export function gestureTicks(name: string): number {
  const { enter, loop, leave, repeats } = GESTURES[name];
  return keysTicks(enter) + repeats * keysTicks(loop) + keysTicks(leave);
}

/** The tick after a loop starts that makes the best still picture of it. */
export function posterTick(name: string): number {
  const clip = GESTURES[name];
  return clip ? keysTicks(clip.enter) + (clip.poster ?? 2) : GAIT_POSTER_TICKS[name as Gait];
}

/** A posture, and the tick of the clip at which it is reached. */
type Frame = readonly [tick: number, posture: Posture];

const fittedClips = oncePerBuild((): Record<string, Frame[]> => ({}));

/** The frames of `enter`, one loop and `leave`, in a row. */
function fitClip(name: string, build: Build): Frame[] {
  const { enter, loop, leave } = GESTURES[name];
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
function clipTick(name: string, age: number, ticks?: number): number {
  const clip = GESTURES[name];
  const enter = keysTicks(clip.enter);
  const loop = keysTicks(clip.loop);
  const leave = keysTicks(clip.leave);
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

function playGesture(
  name: string,
  age: number,
  ticks: number | undefined,
  build: Build,
  into: Posture,
): void {
  const frames = fittedClips(build)[name] ??= fitClip(name, build);
  const tick = clipTick(name, age, ticks);
  let next = 1;
  while (next < frames.length - 1 && frames[next][0] < tick) next++;
  const from = frames[next - 1];
  const to = frames[next];
  mixPostures(from[1], to[1], smoothstep((tick - from[0]) / (to[0] - from[0])), into);
}
