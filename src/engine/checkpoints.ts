// Copies of a run's state, from which a seek replays.

import type { SavedWorld, World } from "./context.ts";
import { copyState } from "./copy-state.ts";
import { lastTick } from "./ending.ts";
import type { Simulation } from "./simulation.ts";
import type { Work } from "./slices.ts";
import type { RunState } from "./state.ts";

/** By the estimate below, which errs high. */
const MOST_BYTES = 56e6;
/** Copying or restoring more would block a page, and only a few copies would fit. */
const MOST_ACTORS = 2000;
const MOST_BODIES = 2500;
/** A copied object, and an entry of a list, a map or a set. */
const OBJECT_BYTES = 110;
const LIST_ENTRY_BYTES = 8;
const MAP_ENTRY_BYTES = 48;
/** Ticks between checkpoints, until memory forces them further apart. Moving bodies are slower to replay. */
const RESTING_SPACING = 120;
const MOVING_SPACING = 40;

interface Checkpoint {
  state: RunState;
  world: World | null;
  savedWorld?: SavedWorld;
  bytes: number;
}

function bytesOf(copies: Iterable<unknown>): number {
  let bytes = 0;
  for (const copy of copies) {
    bytes += OBJECT_BYTES;
    if (Array.isArray(copy)) bytes += copy.length * LIST_ENTRY_BYTES;
    else if (copy instanceof Map || copy instanceof Set) bytes += copy.size * MAP_ENTRY_BYTES;
  }
  return bytes;
}

export class Checkpoints {
  #checkpoints: Checkpoint[] = [];
  #thinning = 1;

  dropAfter(tick: number): void {
    this.#checkpoints = this.#checkpoints.filter(({ state }) => state.tick <= tick);
    if (!this.#checkpoints.length) this.#thinning = 1;
  }

  /** Keeps a checkpoint, if one is due at this tick. */
  *record(simulation: Simulation): Work {
    const { state, world } = simulation;
    if (state.actors.length > MOST_ACTORS || world && world.bodyCount > MOST_BODIES) return;
    const last = this.#checkpoints.at(-1)?.state.tick ?? 0;
    const gap = (state.tick - last) / this.#thinning;
    if (gap < MOVING_SPACING || gap < RESTING_SPACING && (!world || world.isAtRest())) return;
    const savedWorld = world ? yield* world.save() : undefined;
    const copies = new Map<unknown, unknown>();
    const copy = copyState(state, copies);
    const bytes = bytesOf(copies.values()) + (savedWorld?.bytes ?? 0);
    this.#checkpoints.push({ state: copy, world, savedWorld, bytes });
    if (this.#checkpoints.reduce((sum, kept) => sum + kept.bytes, 0) > MOST_BYTES) {
      // Where a third leaves room for the rest of the run, that is better than halving twice.
      const factor = Math.ceil(lastTick(simulation) / state.tick) === 3 ? 3 : 2;
      this.#checkpoints = this.#checkpoints.filter((_, place) => place % factor === factor - 1);
      this.#thinning *= factor;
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
