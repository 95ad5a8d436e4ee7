// The guide of a tour: it runs or leaps to a place in the window, and points, waves or makes a gesture there.
// It needs the animation alone, so a tour downloads no simulation. No DOM.

import { type Activity, type Drive, loopActivity } from "../../animation/activity.ts";
import { type Clip, clipOf, posterTick } from "../../animation/clip.ts";
import { mouthLine } from "../../animation/face.ts";
import { createMotion, type Motion, startActivity, stepMotion } from "../../animation/motion.ts";
import type { Mood } from "../../format/mood.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import { between, distance, type Vec } from "../../math/vec.ts";
import { type Body, copyBody, createBody } from "../../rig/body.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";

/** What the guide does once it is there. */
export interface Act {
  text: string;
  gesture?: string;
  /** What to play, if `gesture` is a user's move. */
  move?: Clip;
  mood?: Mood;
}

/** Ticks. However far a leap goes, it is over in well under a second. */
const CROUCH = 7;
const FLIGHT = { shortest: 20, longest: 36 };
const LANDING = 12;
const GAIT_ON_THE_SPOT = 120;
/** Long enough for any blend, turn or line of speech to end. */
const SETTLING = 200;
/** Units: the furthest that it runs, and how far a tick takes it. */
const LONGEST_RUN = 1500;
const STRIDE = 36;
const OVERHEAD = 120;

export class Guide {
  readonly figure: MountedFigure;
  readonly motion: Motion;
  /** The body a tick ago. */
  readonly previous: Body = createBody();
  /** Where the feet belong and what to point at, in the window but in units. The owner moves them at any time. */
  goal: Vec;
  aim: Vec | null = null;
  /** The way to face when there is nothing to point at. */
  facing = 1;

  /** The body's own world. It leaves out the moves of the page, which would drag the feet. */
  #drive: Drive = { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false };
  #act: Act = { text: "" };
  #trip?: { from: Vec; ticks: number; height: number };
  /** Ticks since the trip began, or since it ended. */
  #age = 0;
  #actEnds = 0;

  constructor(figure: MountedFigure, feet: Vec) {
    this.figure = figure;
    this.goal = feet;
    this.motion = createMotion(figure, this.#drive, 1);
    copyBody(this.motion.body, this.previous);
  }

  /** How much of the way it has come, from 0 to 1. */
  progress(alpha = 1): number {
    const trip = this.#trip;
    if (!trip) return 1;
    return clamp((this.#age - 1 + alpha - (trip.height ? CROUCH : 0)) / trip.ticks, 0, 1);
  }

  /** Where the feet are, `alpha` of the way from the tick before to the latest. */
  feet(alpha = 1): Vec {
    if (!this.#trip) return this.goal;
    const fraction = this.progress(alpha);
    const { x, y } = between(this.#trip.from, this.goal, lerp(fraction, smoothstep(fraction), 0.5));
    return { x, y: y - this.#rise(fraction) };
  }

  get isAtRest(): boolean {
    return !this.#trip && this.#age > this.#actEnds + SETTLING;
  }

  /** It leaps if the page `scrolls` under it meanwhile. */
  go(goal: Vec, act: Act, scrolls: boolean): void {
    const from = this.feet();
    const way = distance(from, goal);
    this.goal = goal;
    this.#act = act;
    this.#age = 0;
    if (!scrolls && way < STRIDE) return this.#arrive(0);
    if (Math.abs(goal.x - from.x) > OVERHEAD) this.#drive.facing = Math.sign(goal.x - from.x);
    if (!scrolls && way < LONGEST_RUN && Math.abs(goal.y - from.y) < way / 4) {
      this.#trip = { from, ticks: Math.ceil(way / STRIDE), height: 0 };
      return startActivity(this.motion, { kind: "walk", gait: "run" });
    }
    const ticks = scrolls ? FLIGHT.longest : clamp(Math.sqrt(way) / 2.5, FLIGHT.shortest, FLIGHT.longest);
    // Lower near the top of the window, so that it stays in sight.
    const height = clamp(Math.min(ticks * 25, (from.y + goal.y) / 2 - 900), 200, 900);
    this.#trip = { from, ticks: Math.round(ticks), height };
    startActivity(this.motion, { kind: "takeoff", ticks: CROUCH });
  }

  /** Puts it there at once, in the best still picture of what it does. */
  pose(goal: Vec, act: Act): void {
    this.goal = goal;
    this.#act = { ...act, text: "" };
    this.#arrive(0);
    const gesture = this.#gesture;
    for (let tick = gesture ? posterTick(gesture, act.move) : 60; tick >= 0; tick--) this.step();
  }

  step(): void {
    const { motion, aim, goal } = this;
    const drive = this.#drive;
    const trip = this.#trip;
    copyBody(motion.body, this.previous);
    this.#age++;
    drive.mood = this.#act.mood;
    if (!trip) {
      drive.aim = aim && { x: drive.x + aim.x - goal.x, y: aim.y - goal.y };
      drive.facing = aim && Math.abs(aim.x - goal.x) > OVERHEAD ? Math.sign(aim.x - goal.x) : this.facing;
      if (this.#age === 1) this.#beginAct();
      else if (this.#age > this.#actEnds && motion.activity.kind !== this.#rest.kind) {
        startActivity(motion, this.#rest);
      }
    } else {
      if (!trip.height) drive.x += (goal.x - trip.from.x) / trip.ticks;
      else if (this.#age === CROUCH) startActivity(motion, { kind: "air" });
      drive.y = -this.#rise(this.progress());
      if (this.progress() === 1) this.#arrive(trip.height && LANDING);
    }
    stepMotion(motion, this.figure, drive);
  }

  /** The point of the body's own world that lies at `feet`. */
  origin(alpha: number): Vec {
    const { x, y, moved } = this.motion;
    return { x: x - moved.x * (1 - alpha), y: y - moved.y * (1 - alpha) };
  }

  get #gesture(): string | undefined {
    return this.#act.gesture ?? (this.aim ? undefined : "wave");
  }

  get #rest(): Activity {
    return { kind: this.aim ? "point" : "idle" };
  }

  #rise(fraction: number): number {
    return 4 * fraction * (1 - fraction) * (this.#trip?.height ?? 0);
  }

  #arrive(landing: number): void {
    this.#trip = undefined;
    this.#drive.y = this.#actEnds = 0;
    this.#age = -landing;
    if (landing) startActivity(this.motion, { kind: "landing", ticks: landing, impact: 0.4 });
  }

  #beginAct(): void {
    const { text, move } = this.#act;
    const name = this.#gesture;
    mouthLine(this.motion, text);
    if (!name) return startActivity(this.motion, this.#rest);
    const loop = loopActivity(name, move);
    const ticks = this.#actEnds = clipOf({ name, move })?.ticks ?? GAIT_ON_THE_SPOT;
    startActivity(this.motion, loop.kind === "gesture" ? { ...loop, ticks } : loop);
  }
}
