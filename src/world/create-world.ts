// The physical world of a run: terrain, props, jumps and ragdolls behind the core's `World` seam.
// The run hands it the physics, so that importing it does not load planck.

import type { SavedWorld, TickContext } from "../engine/context.ts";
import { copyState } from "../engine/copy-state.ts";
import { atOnce, endsBatch, type Work } from "../engine/slices.ts";
import type { Input, LiveActor, Task } from "../engine/state.ts";
import { needsBody, runningTask } from "../engine/task.ts";
import { followEdit, swapBodies } from "./follow-edit.ts";
import { columnAround, floorIn, heightOf, type Walker } from "./footholds.ts";
import { type Footing, isHelpless, type PhysicalWorld } from "./footing.ts";
import { stepAloft } from "./in-air.ts";
import { ride, settle, skid } from "./on-foot.ts";
import { tendPatches } from "./patches.ts";
import type { Physics } from "./physics/physics.ts";
import type { GraphRecord } from "./physics/record.ts";
import { bowlOver, feelTouches, followProps, meetProps } from "./props.ts";
import { WORK_A_TICK } from "./route-search.ts";
import { collectSolids, idOf, type Solids } from "./solids.ts";
import { collapse, floorBeneath, getUp, isResting, stepLying, stepRising } from "./tumbling.ts";
import { worldWalk } from "./walk.ts";

/** How far below everything else a thing falls before it is given up. */
const ABYSS = 20000;
const FOOTING_BYTES = 300;

interface Saved extends SavedWorld {
  footings: Map<string, Footing>;
  physics: Physics | null;
  record?: GraphRecord;
}

class RunWorld implements PhysicalWorld {
  readonly walk = worldWalk(this);
  solids!: Solids;
  physics: Physics | null = null;
  bottom = Infinity;
  spareWork = WORK_A_TICK;
  #footings = new Map<string, Footing>();

  constructor(readonly context: TickContext) {
    this.#collectSolids();
  }

  get abyss(): number {
    return this.bottom + ABYSS;
  }

  get bodyCount(): number {
    return this.physics?.bodyCount ?? 0;
  }

  readonly groundAt = (x: number, nearY: number): number => {
    const walker = { solids: this.solids, height: 0, climbsProps: false };
    return floorIn(walker, columnAround(walker, x, nearY), nearY)?.top ?? nearY;
  };

  startPhysics(): Physics | null {
    atOnce(this.#makePhysics());
    return this.physics;
  }

  *#makePhysics(): Work {
    // Whether the code happens to be loaded must not matter, so it is the run that says.
    if (this.physics || !this.context.hasPhysics) return;
    this.physics = new (this.context.features.physics.loaded!.Physics)();
    yield* swapBodies(this.physics, null, this.solids);
  }

  footingOf(actor: LiveActor): Footing {
    let footing = this.#footings.get(actor.id);
    if (footing) return footing;
    footing = { support: null, phase: null, journey: null, x: 0, y: 0, reach: 0, isFootOut: false };
    this.#footings.set(actor.id, footing);
    settle(this, actor);
    return Object.assign(footing, { x: actor.x, y: actor.y });
  }

  walkerOf(actor: LiveActor): Walker {
    const isWalking = !!runningTask(actor)?.feature.walks;
    const climbsProps = isWalking && !!this.#footings.get(actor.id)?.journey?.climbsProps;
    return { solids: this.solids, height: heightOf(actor.figure), climbsProps };
  }

  admits(actor: LiveActor, task: Task): boolean {
    const { phase } = this.footingOf(actor);
    if (!phase || isHelpless(phase)) return true;
    if (phase.kind !== "lying") return false;
    if (!needsBody(task)) return true;
    if (isResting(phase)) getUp(this, actor, phase);
    return false;
  }

  handle(input: Input): void {
    if (input.kind === "drag") this.physics?.drag(input);
    else if (input.kind === "release") {
      const id = this.physics?.held;
      if (id === undefined) return;
      this.physics!.letGo();
      this.physics!.launch(id, { x: input.vx, y: input.vy });
    } else if (input.kind === "grab") {
      const object = this.context.state.byId.get(input.id);
      if (object?.type === "actor") collapse(this, object, { x: object.vx, y: object.vy }, { getsUp: true });
      this.startPhysics()?.grab(input.id, input);
    }
  }

  *step(): Work {
    const { actors } = this.context.state;
    if (this.solids.loose.length && !this.physics) yield* this.#makePhysics();
    for (let place = 0; place < actors.length; place++) {
      this.#move(actors[place]);
      if (endsBatch(place)) yield;
    }
    const { physics } = this;
    if (physics) {
      if (this.solids.isPatched) tendPatches(this, physics);
      const touches = yield* physics.step();
      followProps(this, physics);
      for (let place = 0; place < actors.length; place++) {
        this.#follow(actors[place]);
        if (endsBatch(place)) yield;
      }
      feelTouches(this, touches);
      bowlOver(this);
    }
    actors.forEach(this.#noteFeet, this);
    this.spareWork = WORK_A_TICK;
  }

  skid(actor: LiveActor): void {
    skid(this, actor);
  }

  poses({ state }: LiveActor): boolean {
    return state === "ragdoll" || state === "recovering";
  }

  isAtRest(): boolean {
    for (const { phase } of this.#footings.values()) {
      if (phase && phase.kind !== "lost" && !isResting(phase)) return false;
    }
    return this.physics?.isAtRest() ?? true;
  }

  sync(): void {
    const { actors, byId } = this.context.state;
    const before = this.solids;
    const supports = actors.map((actor) => this.#supportOf(actor));
    for (const id of this.#footings.keys()) {
      if (byId.get(id)?.type === "actor") continue;
      this.#footings.delete(id);
      this.physics?.remove(id);
    }
    this.#collectSolids();
    const solidsChanged = atOnce(swapBodies(this.physics, before, this.solids));
    actors.forEach((actor, place) => followEdit(this, actor, supports[place], before, solidsChanged));
  }

  *save(): Work<Saved> {
    const { physics } = this;
    const record = physics ? yield* physics.save() : undefined;
    const bytes = this.#footings.size * FOOTING_BYTES + (record?.bytes ?? 0);
    return { footings: copyState(this.#footings), physics, record, bytes };
  }

  restore({ footings, physics, record }: Saved): void {
    this.#footings = copyState(footings);
    this.physics = physics;
    physics?.restore(record!);
    this.#collectSolids();
  }

  #collectSolids(): void {
    const { scene, state } = this.context;
    this.solids = collectSolids(scene, state);
    // From the scene as authored, so that it is the same after a seek.
    const { view } = scene;
    this.bottom = scene.ground !== false ? Infinity : state.objects.reduce(
      (lowest, { feature: { traits }, box, source }) =>
        Math.max(lowest, traits.solid && !traits.movable ? box.bottom : source.y),
      view ? view.y + view.height : -Infinity,
    );
  }

  #supportOf(actor: LiveActor): string | null {
    const footing = this.#footings.get(actor.id);
    const floor = footing && isResting(footing.phase) && floorBeneath(this, actor);
    return floor ? idOf(floor) : footing?.support ?? null;
  }

  /** Before the physics. */
  #move(actor: LiveActor): void {
    const { phase } = this.footingOf(actor);
    if (isHelpless(phase)) actor.state = "ragdoll";
    else if (phase?.kind === "rising") {
      if (stepRising(this, actor)) settle(this, actor);
    } else if (phase) stepAloft(this, actor, phase);
    const isWalking = !phase && !!runningTask(actor)?.feature.walks;
    if (actor.vx && !isWalking && actor.state !== "airborne" && !this.poses(actor)) skid(this, actor);
    if (this.physics && !this.poses(actor)) meetProps(this, this.physics, actor);
  }

  #noteFeet(actor: LiveActor): void {
    const footing = this.footingOf(actor);
    footing.x = actor.x;
    footing.y = actor.y;
  }

  /** After the physics. */
  #follow(actor: LiveActor): void {
    const { phase } = this.footingOf(actor);
    if (phase?.kind === "lying") stepLying(this, actor, phase);
    else if (phase?.kind !== "climb") ride(this, actor);
  }
}

export function createWorld(context: TickContext): PhysicalWorld {
  return new RunWorld(context);
}
