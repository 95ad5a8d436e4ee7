// A stage's clock: the mode, playing, seeking, the end and the loop. It draws nothing.

import { FURTHEST_SEEK, type Run } from "../../src/engine/run.ts";
import { type Problem, StkError, toProblem } from "../../src/format/problem.ts";
import { toSeconds, toTicks } from "../../src/math/ticks.ts";
import { emit } from "../shared/events.ts";
import type { Ticker } from "../shared/ticker.ts";
import { EventRelay } from "./event-relay.ts";
import type { StageChange, StageHost, StageMode } from "./plugin.ts";
import { Seeker } from "./seeker.ts";
import { Surveyor } from "./surveyor.ts";

/** Milliseconds between `stk-time-update` events while playing. */
const TIME_UPDATE_INTERVAL = 250;
/** A tick that takes more milliseconds than this goes on in the next frame. */
const LONGEST_STRETCH = 20;

export class Playback {
  run: Run;
  mode: StageMode = "edit";
  /** Holds the clock while the reader's finger is on the timeline. */
  isScrubbing = false;
  /** Why the clock stopped, until it is started again. */
  problem: Problem | null = null;
  readonly seeker = new Seeker(() => this.run, () => this.#jumped("seek"));
  readonly surveyor = new Surveyor(this.seeker, () => this.#surveyed());
  readonly events: EventRelay;

  #host: StageHost;
  #onChange: (change?: StageChange) => void;
  #ticker: Ticker;
  /** Set by `next()`, until the step is over. */
  #isStepping = false;
  /** Calls of `next()` and `previous()` that wait for the survey. */
  #pendingMoves: (() => void)[] = [];
  #hasReportedEnd = false;
  #isLoadingCode = false;
  #reportedTime = 0;
  #sinceTimeUpdate = 0;
  #reportedDuration = NaN;

  /** `onChange` without a cause only asks for frames again. */
  constructor(host: StageHost, run: Run, ticker: Ticker, onChange: (change?: StageChange) => void) {
    this.#host = host;
    this.events = new EventRelay(host);
    this.run = run;
    this.#ticker = ticker;
    this.#onChange = onChange;
  }

  /** During a seek, where it is going. */
  get tick(): number {
    return this.seeker.target ?? this.run.tick;
  }

  get duration(): number {
    const { survey } = this.surveyor;
    return survey ? toSeconds(survey.ticks) : this.run.scene.duration ?? NaN;
  }

  get isAtEnd(): boolean {
    return this.seeker.target === null && this.run.tick > 0 && this.run.ended;
  }

  /** Whether `advance` has anything to do. */
  get isRunning(): boolean {
    return this.mode === "play" && this.seeker.target === null && !this.isScrubbing &&
      !this.#isLoadingCode && !(this.#holdsAfterStep && this.surveyor.isBusy) &&
      this.speed > 0 && !(this.#hasReportedEnd && this.run.ended && !this.#loops);
  }

  play(): void {
    this.problem = null;
    this.#isStepping = false;
    if (this.isAtEnd) this.#rewind();
    this.#setMode("play");
  }

  pause(): void {
    this.#isStepping = false;
    this.#ticker.alpha = 1;
    this.#setMode("direct");
    this.#reportTime();
  }

  reset(): void {
    this.#pendingMoves = [];
    this.#rewind();
    this.#setMode("edit");
  }

  async seek(seconds: number): Promise<void> {
    const tick = toTicks(Math.max(seconds, 0));
    if (!(tick <= FURTHEST_SEEK)) {
      throw new StkError(`Cannot seek to ${seconds}: give seconds, up to ${toSeconds(FURTHEST_SEEK)}.`);
    }
    const landed = this.seeker.seek(tick);
    if (this.mode === "edit") this.#setMode("direct");
    this.#onChange();
    await landed.catch(this.#failAndThrow);
  }

  async step(ticks: number): Promise<void> {
    this.pause();
    if (ticks < 0 || this.seeker.target !== null) return this.seek(toSeconds(this.tick + ticks));
    const { run } = this;
    run.finishTick();
    for (let count = 0; count < ticks; count++) {
      while (!run.step()) await run.loaded().catch(this.#failAndThrow);
    }
    this.#jumped("seek");
  }

  /** In the middle of a step that it is playing, it first skips to that step's end. */
  next(): void {
    this.#withStops((stops) => {
      if (this.isAtEnd) return;
      const stop = stops.find((each) => each > this.tick);
      const isUnderWay = this.mode === "play" && this.#holdsAfterStep && !stops.includes(this.tick) &&
        !this.run.waitsForReader;
      if (isUnderWay && stop !== undefined) this.seeker.seek(stop).catch(this.#fail);
      this.problem = null;
      this.#isStepping = true;
      this.#setMode("play");
    });
  }

  previous(): void {
    this.#withStops((stops) => {
      this.pause();
      this.seeker.seek(stops.findLast((stop) => stop < this.tick) ?? 0).catch(this.#fail);
    });
  }

  #withStops(move: (stops: number[]) => void): void {
    const { surveyor } = this;
    if (surveyor.isBusy) this.#pendingMoves.push(() => this.#withStops(move));
    else move(surveyor.survey?.stops ?? []);
  }

  get #holdsAfterStep(): boolean {
    return (this.#isStepping || this.#host.stepwise) && !!this.run.scene.script;
  }

  /** Takes over a run, and brings it to `tick`. */
  adopt(run: Run, tick: number): void {
    this.seeker.cancel();
    this.problem = null;
    this.run = run;
    this.surveyor.survey = null;
    this.#reportedDuration = NaN;
    this.surveyor.start(run, 0);
    if (tick !== run.tick) this.seeker.seek(tick).catch(this.#fail);
    this.#hasReportedEnd &&= tick > 0;
  }

  /** Puts a new scene's run in place, at its start. */
  begin(run: Run, mode: StageMode): void {
    this.adopt(run, 0);
    this.#ticker.alpha = 1;
    this.#setMode(mode);
    this.#reportTime();
  }

  /** Plays the ticks that are due after `elapsed` milliseconds. */
  advance(elapsed: number): void {
    if (!this.isRunning) return;
    this.events.inFrame(() => this.#ticker.advance(elapsed * this.speed, this.#step));
    this.#sinceTimeUpdate += elapsed;
    if (this.#sinceTimeUpdate >= TIME_UPDATE_INTERVAL) this.#reportTime();
  }

  /** The stage's `speed`, or 1 if that is not a valid one. */
  get speed(): number {
    const speed = Number(this.#host.speed ?? 1);
    return Number.isFinite(speed) && speed >= 0 ? speed : 1;
  }

  /** A scene in which nothing happens has nothing to repeat. */
  get #loops(): boolean {
    return this.#host.loop && this.run.tick > 1;
  }

  #step = (): boolean => {
    const { run } = this;
    if (this.events.isBehind) return false;
    if (run.tick && run.ended) return this.#end();
    this.#hasReportedEnd = false;
    const inputCount = run.inputs.length;
    const deadline = performance.now() + LONGEST_STRETCH;
    if (!run.step(() => performance.now() < deadline)) this.#awaitCode();
    if (run.inputs.length < inputCount) this.surveyor.start(this.run);
    if (run.isMidTick) return false;
    if (this.#holdsAfterStep && this.surveyor.survey?.stops.includes(run.tick)) this.pause();
    // A listener may have paused, sought or reset.
    return this.isRunning;
  };

  #end(): false {
    if (this.#loops) this.#rewind();
    else if (!this.#hasReportedEnd) {
      this.#hasReportedEnd = true;
      this.#reportTime();
      this.#onChange("mode");
      emit(this.#host, "stk-ended");
    }
    return false;
  }

  #awaitCode(): void {
    this.#isLoadingCode = true;
    this.run.loaded().then(() => {
      if (this.surveyor.isStale) this.surveyor.start(this.run);
    }, this.#fail).then(() => {
      this.#isLoadingCode = false;
      this.#onChange();
    });
  }

  #fail = (error: unknown): void => {
    this.problem = { message: `The scene cannot go on. ${toProblem(error).message}` };
    this.pause();
    this.#onChange();
    emit(this.#host, "stk-error", { ...this.problem });
  };

  #failAndThrow = (error: unknown): never => {
    this.#fail(error);
    throw error;
  };

  #rewind(): void {
    this.seeker.cancel();
    const hadInputs = this.run.inputs.length > 0;
    this.run.reset();
    if (hadInputs) this.surveyor.start(this.run);
    this.#jumped("reset");
  }

  #jumped(change: StageChange): void {
    this.#ticker.alpha = 1;
    this.#hasReportedEnd = false;
    this.problem = null;
    this.#onChange(change);
    this.#reportTime();
  }

  #setMode(mode: StageMode): void {
    const hasChanged = mode !== this.mode;
    this.mode = mode;
    if (!hasChanged) return;
    this.#host.setAttribute("mode", mode);
    this.#onChange("mode");
    emit(this.#host, "stk-mode-change", { mode });
  }

  #reportTime(): void {
    const time = toSeconds(this.tick);
    this.#sinceTimeUpdate = 0;
    if (time === this.#reportedTime) return;
    this.#reportedTime = time;
    emit(this.#host, "stk-time-update", { time });
  }

  #surveyed(): void {
    const { duration } = this;
    this.#onChange("duration");
    for (const move of this.#pendingMoves.splice(0)) move();
    if (Object.is(duration, this.#reportedDuration)) return;
    this.#reportedDuration = duration;
    emit(this.#host, "stk-duration-change", { duration });
  }
}
