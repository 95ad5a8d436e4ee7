// A scene in motion: stepping, inputs and seeking. It reads no clock; its owner says when to step.
// Live edits are in edit-run.ts, which a stage loads only when its scene changes.

import type { Features } from "../features/types.ts";
import { MAX_SECONDS } from "../format/limits.ts";
import { StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import type { Lazy } from "../lazy.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import type { HostPage, Policy, World } from "./context.ts";
import { hasEnded, waitsForReader } from "./ending.ts";
import type { RunEvent } from "./events.ts";
import type { Cast } from "./figures.ts";
import { History, type TimedInput } from "./history.ts";
import type { editLive } from "./live-edit.ts";
import { type Needs, sceneNeeds } from "./needs.ts";
import { createState } from "./objects.ts";
import { Simulation } from "./simulation.ts";
import type { Work } from "./slices.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Input, RunState } from "./state.ts";

export const FURTHEST_SEEK = toTicks(MAX_SECONDS);

const NO_EVENTS: readonly RunEvent[] = [];

const isLoaded = ({ loaded }: Lazy<unknown>): boolean => !!loaded;

export interface RunOptions {
  onEvent?(event: RunEvent): void;
  /** False for a run that is never sought back: it keeps no checkpoints and forgets finished actions. */
  history?: boolean;
  /** Inputs for `seek` to replay. */
  inputs?: readonly TimedInput[];
}

export class Run {
  readonly features: Features;
  cast: Cast;
  /** As authored. A policy may extend the one that is played. */
  scene!: Scene;
  /** Set by a live edit: the state may then not be what replaying the scene would give. */
  wasEdited = false;
  readonly #options: RunOptions;
  readonly #simulation: Simulation;
  readonly #history = new History();
  #needs!: Needs;

  constructor(features: Features, scene: Scene, cast: Cast, options: RunOptions = {}) {
    this.features = features;
    this.#simulation = new Simulation(features);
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
    const before = this.policy;
    this.#simulation.page = page;
    if (this.policy !== before) this.revise(this.scene, (this.policy.follow ?? before.follow)!);
  }

  get policy(): Policy {
    return this.#simulation.policy;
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
  async loaded(): Promise<void> {
    await Promise.all(this.#needsFor(this.#history.inputsAt(this.tick)).code.map((load) => load()));
    this.#simulation.syncAspects();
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
    this.#history.checkpoints.dropAfter(-1);
    if (this.tick === 0) return this.#restart(scene);
    scene = this.#extend(scene, false);
    follow(this.#simulation, scene, this.cast);
    this.#simulation.syncAspects();
    this.#needs = sceneNeeds(this.#simulation);
    this.wasEdited = true;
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

  /** Goes to a tick without reporting the events on the way. It is safe to abandon part-way. */
  *seek(tick: number, hear?: (event: RunEvent) => void): Work {
    if (!(tick <= FURTHEST_SEEK)) {
      throw new StkError(
        `Cannot seek to ${toSeconds(tick)} seconds: the limit is ${toSeconds(FURTHEST_SEEK)}.`,
      );
    }
    const goesBack = tick < this.tick;
    const restored = this.#history.checkpoints.restore(this.#simulation, goesBack ? 0 : this.tick + 1, tick);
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
    return takeSnapshot(this.features, this.state);
  }

  #restart(scene: Scene): void {
    scene = this.#extend(scene, true);
    this.#simulation.adopt(scene, createState(this.features, scene, this.cast));
    this.#simulation.world = null;
    this.#simulation.syncAspects();
    this.#needs = sceneNeeds(this.#simulation);
    this.wasEdited = false;
  }

  #extend(scene: Scene, isFresh: boolean): Scene {
    this.scene = scene;
    return this.policy.extend?.(scene, isFresh) ?? scene;
  }

  #needsFor(inputs: readonly Input[]): Needs {
    return inputs.length && inputs.some(({ kind }) => kind === "grab")
      ? sceneNeeds(this.#simulation, true)
      : this.#needs;
  }

  #advance(): boolean {
    const simulation = this.#simulation;
    const inputs = this.#history.inputsAt(this.tick);
    const { world, physics, code } = this.#needsFor(inputs);
    if (!code.every(isLoaded)) return false;
    simulation.syncAspects();
    if (world) simulation.world ??= this.features.world.loaded!.createWorld(simulation);
    simulation.hasPhysics = physics;
    simulation.step(inputs);
    if (this.keepsHistory && !this.wasEdited) this.#history.checkpoints.record(simulation);
    return true;
  }
}
