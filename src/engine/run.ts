// A scene in motion: stepping, inputs and seeking. It reads no clock; its owner says when to step.
// Live edits are in edit-run.ts, which a stage loads only when its scene changes.

import { MAX_SECONDS } from "../format/limits.ts";
import { StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import { hasEnded, waitsForReader } from "./ending.ts";
import type { RunEvent } from "./events.ts";
import type { Cast } from "./figures.ts";
import { History, type TimedInput } from "./history.ts";
import type { editLive } from "./live-edit.ts";
import { createState } from "./objects.ts";
import { Simulation } from "./simulation.ts";
import type { Work } from "./slices.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Input, RunState } from "./state.ts";
import type { HostPage, World } from "./world.ts";
import {
  ACTING,
  acting,
  FLAT,
  isLoaded,
  load,
  makeWorld,
  type Need,
  PHYSICS,
  sceneNeed,
  TERRAIN,
} from "./world-loader.ts";

export const FURTHEST_SEEK = toTicks(MAX_SECONDS);

/** Up to this many ticks times actors, a seek replays from the start with no delay to speak of. */
const QUICK_REPLAY = 2000;

const NO_EVENTS: readonly RunEvent[] = [];

export interface RunOptions {
  onEvent?(event: RunEvent): void;
  /** False for a run that is never sought back: it keeps no checkpoints and forgets finished actions. */
  history?: boolean;
  /** Inputs for `seek` to replay. */
  inputs?: readonly TimedInput[];
}

export class Run {
  cast: Cast;
  /** As authored. The simulation's own may be furnished by the page. */
  scene!: Scene;
  readonly #options: RunOptions;
  readonly #simulation = new Simulation();
  readonly #history = new History();
  #sceneNeed: Need = FLAT;
  /** Set by a live edit: the state is then not what replaying the scene would give. */
  #diverged = false;

  constructor(scene: Scene, cast: Cast, options: RunOptions = {}) {
    this.cast = cast;
    this.#options = options;
    this.#history.inputs = [...options.inputs ?? []];
    this.#restart(scene);
  }

  /** Replaced by a seek, a reset or an edit at tick 0, so read it afresh each time. */
  get state(): RunState {
    return this.#simulation.state;
  }

  get tick(): number {
    return this.#simulation.state.tick;
  }

  get world(): World | null {
    return this.#simulation.world;
  }

  get page(): HostPage | null {
    return this.#simulation.page;
  }

  set page(page: HostPage | null) {
    const before = this.page;
    this.#simulation.page = page;
    if (page?.furnish !== before?.furnish) this.revise(this.scene, (page?.follow ?? before?.follow)!);
  }

  get inputs(): readonly TimedInput[] {
    return this.#history.inputs;
  }

  get keepsHistory(): boolean {
    return this.#options.history !== false;
  }

  get ended(): boolean {
    return !this.#history.inputsAt(this.tick).length && hasEnded(this.#simulation);
  }

  get waitsForReader(): boolean {
    return waitsForReader(this.#simulation);
  }

  /** Resolves when the code that the next tick needs has loaded. After a failure, calling again tries again. */
  loaded(): Promise<void> {
    return load(this.#need(this.#history.inputsAt(this.tick)));
  }

  /** Plays one tick, dropping the inputs of any later time. False means that the clock holds for `loaded()`. */
  step(): boolean {
    this.#history.dropInputsAfter(this.tick);
    const stepped = this.#advance();
    this.announce();
    return stepped;
  }

  /** Takes effect as the next tick opens. */
  input(input: Input): void {
    this.#history.addInput(this.tick, input);
  }

  /** Takes another scene: afresh at tick 0, else by `follow`, which brings the state into line with it. */
  revise(scene: Scene, follow: typeof editLive): void {
    this.#history.checkpoints?.dropAfter(-1);
    if (this.tick === 0) return this.#restart(scene);
    scene = this.#furnish(scene, false);
    follow(this.#simulation, scene, this.cast);
    this.#sceneNeed = sceneNeed(scene, this.state, this.page);
    this.#diverged = true;
  }

  /** Hands on the events that are waiting, and then `more`. */
  announce(more: readonly RunEvent[] = NO_EVENTS): void {
    const { events } = this.#simulation;
    if (!events.length && !more.length) return;
    this.#simulation.events = [];
    for (const event of [...events, ...more]) this.#options.onEvent?.(event);
  }

  reset(): void {
    this.#history.dropInputsAfter(-1);
    this.#restart(this.scene);
  }

  /** Goes to a tick without a word of what happens on the way. Abandoned part-way, it leaves a sound run. */
  *seek(tick: number, hear?: (event: RunEvent) => void): Work {
    if (!(tick <= FURTHEST_SEEK)) {
      throw new StkError(
        `Cannot seek to ${toSeconds(tick)} seconds: the limit is ${toSeconds(FURTHEST_SEEK)}.`,
      );
    }
    const goesBack = tick < this.tick;
    const restored = this.#history.checkpoints?.restore(this.#simulation, goesBack ? 0 : this.tick + 1, tick);
    if (goesBack && !restored) this.#restart(this.scene);
    while (this.tick < tick) {
      const stepped = this.#advance();
      const { events } = this.#simulation;
      if (hear) events.forEach(hear);
      events.length = 0;
      yield stepped ? undefined : this.loaded();
    }
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.state);
  }

  #restart(scene: Scene): void {
    scene = this.#furnish(scene, true);
    this.#simulation.adopt(scene, createState(scene, this.cast));
    this.#simulation.world = null;
    this.#sceneNeed = sceneNeed(scene, this.state, this.page);
    this.#diverged = false;
  }

  #furnish(scene: Scene, isFresh: boolean): Scene {
    this.scene = scene;
    return this.page?.furnish?.(scene, isFresh) ?? scene;
  }

  #need(inputs: readonly Input[]): Need {
    return inputs.length && inputs.some(({ kind }) => kind === "grab") ? PHYSICS : this.#sceneNeed;
  }

  #advance(): boolean {
    const simulation = this.#simulation;
    const inputs = this.#history.inputsAt(this.tick);
    const need = this.#need(inputs);
    if (!isLoaded(need)) return false;
    if (need >= TERRAIN) simulation.world ??= makeWorld(simulation);
    simulation.hasPhysics = need === PHYSICS;
    simulation.step(inputs);
    if (this.keepsHistory && !this.#diverged) this.#record();
    return true;
  }

  #record(): void {
    if (acting) (this.#history.checkpoints ??= new acting.Checkpoints()).record(this.#simulation);
    // The clock need not hold for them, and a failure only makes seeking slower.
    else if (this.tick === Math.ceil(QUICK_REPLAY / this.state.actors.length)) load(ACTING).catch(() => {});
  }
}
