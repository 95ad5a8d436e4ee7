// Copies of a run's state, from which a seek replays.

import type { SavedWorld, World } from "./context.ts";
import { copyState } from "./copy-state.ts";
import type { Simulation } from "./simulation.ts";
import type { RunState } from "./state.ts";

/** By the estimate below, which errs high. */
const MOST_BYTES = 56e6;
const ACTOR_BYTES = 5000;
const OBJECT_BYTES = 500;
/** Ticks between checkpoints, until memory forces them further apart. Moving bodies are slower to replay. */
const RESTING_SPACING = 120;
const MOVING_SPACING = 40;

interface Checkpoint {
  state: RunState;
  world: World | null;
  savedWorld?: SavedWorld;
  bytes: number;
}

export class Checkpoints {
  #checkpoints: Checkpoint[] = [];
  #thinning = 1;

  dropAfter(tick: number): void {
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
