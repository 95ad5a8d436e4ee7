// What a seek needs: the run's timed inputs, and checkpoints to replay them from.

import { copyState } from "./copy-state.ts";
import type { Simulation } from "./simulation.ts";
import type { Input, RunState } from "./state.ts";
import type { SavedWorld, World } from "./world.ts";

/** By the estimate below, which errs high. */
const MOST_BYTES = 56e6;
const ACTOR_BYTES = 5000;
const OBJECT_BYTES = 500;
/** Ticks between checkpoints, until memory forces them further apart. Moving bodies are slower to replay. */
const RESTING_SPACING = 120;
const MOVING_SPACING = 40;

export interface TimedInput {
  tick: number;
  input: Input;
}

interface Checkpoint {
  state: RunState;
  world: World | null;
  savedWorld?: SavedWorld;
  bytes: number;
}

const NO_INPUTS: readonly Input[] = [];

export class History {
  /** In order of time. */
  inputs: TimedInput[] = [];
  #checkpoints: Checkpoint[] = [];
  #thinning = 1;

  get lastInputTick(): number {
    return this.inputs.at(-1)?.tick ?? -1;
  }

  inputsAt(tick: number): readonly Input[] {
    const { inputs } = this;
    if (tick > this.lastInputTick) return NO_INPUTS;
    let first = 0;
    for (let end = inputs.length; first < end;) {
      const middle = (first + end) >> 1;
      if (inputs[middle].tick < tick) first = middle + 1;
      else end = middle;
    }
    const found: Input[] = [];
    while (inputs[first]?.tick === tick) found.push(inputs[first++].input);
    return found;
  }

  addInput(tick: number, input: Input): void {
    this.dropInputsAfter(tick);
    this.dropCheckpointsAfter(tick);
    this.inputs.push({ tick, input });
  }

  dropInputsAfter(tick: number): void {
    if (this.lastInputTick <= tick) return;
    this.inputs = this.inputs.filter((timed) => timed.tick <= tick);
    this.dropCheckpointsAfter(tick);
    // The hand that held something at that moment is gone too.
    const hand = this.inputs.findLast(({ input }) => input.kind === "grab" || input.kind === "release");
    if (hand?.input.kind === "grab") this.inputs.push({ tick, input: { kind: "release", vx: 0, vy: 0 } });
  }

  dropCheckpointsAfter(tick: number): void {
    this.#checkpoints = this.#checkpoints.filter(({ state }) => state.tick <= tick);
    if (!this.#checkpoints.length) this.#thinning = 1;
  }

  /** Keeps a checkpoint, if one is due at this tick. */
  record({ state, world }: Simulation): void {
    const last = this.#checkpoints.at(-1)?.state.tick ?? 0;
    const gap = (state.tick - last) / this.#thinning;
    if (gap < MOVING_SPACING || gap < RESTING_SPACING && (!world || world.isAtRest())) return;
    const savedWorld = world?.save();
    const bytes = state.actors.length * ACTOR_BYTES + (state.objects.length + 4) * OBJECT_BYTES +
      (savedWorld?.bytes ?? 0);
    this.#checkpoints.push({ state: copyState(state), world, savedWorld, bytes });
    if (this.#checkpoints.reduce((sum, kept) => sum + kept.bytes, 0) > MOST_BYTES) {
      this.#checkpoints = this.#checkpoints.filter((_, place) => place % 2);
      this.#thinning *= 2;
    }
  }

  /** Goes to the latest checkpoint from `earliest` to `tick`, and says whether there was one. */
  restore(simulation: Simulation, earliest: number, tick: number): boolean {
    const checkpoint = this.#checkpoints.findLast(({ state }) => state.tick <= tick);
    if (!checkpoint || checkpoint.state.tick < earliest) return false;
    simulation.state = copyState(checkpoint.state);
    simulation.world = checkpoint.world;
    if (checkpoint.savedWorld) checkpoint.world?.restore(checkpoint.savedWorld);
    return true;
  }
}
