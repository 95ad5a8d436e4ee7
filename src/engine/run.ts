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

const always = (): boolean => true;
const never = (): boolean => false;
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
  /** What is left of a tick that has been begun, and the time that it leads to. */
  #unfinished: { work: Work; tick: number } | null = null;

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
    return this.#unfinished?.tick ?? this.#simulation.state.tick;
  }

  /** Meanwhile the state is good only for a picture. Whatever needs more calls `finishTick()` first. */
  get isMidTick(): boolean {
    return !!this.#unfinished;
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
    return !this.isMidTick && !this.#history.inputsAt(this.tick).length && hasEnded(this.#simulation);
  }

  get waitsForReader(): boolean {
    return !this.isMidTick && waitsForReader(this.#simulation);
  }

  /** Resolves when the code that the next tick needs has loaded. After a failure, calling again tries again. */
  async loaded(): Promise<void> {
    await Promise.all(this.#needsFor(this.#history.inputsAt(this.tick)).code.map((load) => load()));
    this.#simulation.syncAspects();
  }

  /**
   * Plays one tick, dropping the inputs of any later time. False means that the clock holds for `loaded()`.
   * A large tick stops part-way once `hasTime` says no, and the next call goes on with it.
   */
  step(hasTime = always): boolean {
    this.#history.dropInputsAfter(this.tick);
    const stepped = this.#advance(hasTime);
    if (!this.isMidTick) this.announce();
    return stepped;
  }

  finishTick(): void {
    if (this.isMidTick) this.#advance(always);
  }

  /** Takes effect as the next tick opens. */
  input(input: Input): void {
    this.#history.addInput(this.tick, input);
  }

  /** Takes another scene: afresh at tick 0, else by `follow`, which brings the state into line with it. */
  revise(scene: Scene, follow: typeof editLive): void {
    this.finishTick();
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
    yield* this.#playTo(this.tick, hear);
    const goesBack = tick < this.tick;
    const restored = this.#history.checkpoints.restore(this.#simulation, goesBack ? 0 : this.tick + 1, tick);
    if (goesBack && !restored) this.#restart(this.scene);
    yield* this.#playTo(tick, hear);
  }

  snapshot(): Snapshot {
    this.finishTick();
    return takeSnapshot(this.features, this.state);
  }

  *#playTo(tick: number, hear?: (event: RunEvent) => void): Work {
    while (this.isMidTick || this.tick < tick) {
      const stepped = this.#advance(never);
      const { events } = this.#simulation;
      if (hear) events.forEach(hear);
      events.length = 0;
      yield stepped ? undefined : this.loaded();
    }
  }

  #restart(scene: Scene): void {
    if (this.isMidTick) this.#simulation.abandonTick();
    this.#unfinished = null;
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

  #advance(hasTime: () => boolean): boolean {
    if (!this.isMidTick && !this.#beginTick()) return false;
    while (!this.#unfinished!.work.next().done) if (!hasTime()) return true;
    this.#unfinished = null;
    return true;
  }

  #beginTick(): boolean {
    const simulation = this.#simulation;
    const inputs = this.#history.inputsAt(this.tick);
    const { world, physics, code } = this.#needsFor(inputs);
    if (!code.every(isLoaded)) return false;
    simulation.syncAspects();
    if (world) simulation.world ??= this.features.world.loaded!.createWorld(simulation);
    simulation.hasPhysics = physics;
    this.#unfinished = { work: this.#playTick(inputs), tick: this.tick + 1 };
    return true;
  }

  *#playTick(inputs: readonly Input[]): Work {
    yield* this.#simulation.step(inputs);
    if (this.keepsHistory && !this.wasEdited) yield* this.#history.checkpoints.record(this.#simulation);
  }
}
