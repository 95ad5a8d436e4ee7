// One tick of a scene, in its fixed order. It keeps no history and loads nothing.
// What runs for each actor in each tick loops by index, since for…of allocates until it is fully optimised.

import { stepFace } from "../animation/face.ts";
import { stepMotion } from "../animation/motion.ts";
import type { Features, Watcher } from "../features/types.ts";
import type { Json } from "../format/action.ts";
import type { Scene, TriggerType } from "../format/scene.ts";
import { copyBody } from "../rig/body.ts";
import { isStanding, measureActor, refreshAspects, relax } from "./actor.ts";
import type { HostPage, Policy, TickContext, World } from "./context.ts";
import type { RunEvent } from "./events.ts";
import { noteSignal, warnOfMissedSignals } from "./missed-signals.ts";
import { cancelOverdueTasks, startTasks, stepTasks } from "./queue.ts";
import { RuleBook, type TriggerEvent } from "./rule-book.ts";
import { fireRules } from "./rules.ts";
import { endsBatch, type Work } from "./slices.ts";
import type { Input, LiveActor, LiveObject, RunState } from "./state.ts";
import { everyAction, needsBody, runningTask, takesLegs } from "./task.ts";
import { Waits } from "./waits.ts";
import { coast } from "./walk.ts";
import { WorkBudget } from "./work-budget.ts";

const USUAL_POLICY: Policy = { getsUp: false, landsSafely: false, reachesAnywhere: false };

export class Simulation implements TickContext {
  scene!: Scene;
  state!: RunState;
  book!: RuleBook;
  watchers: Watcher[] = [];
  world: World | null = null;
  hasPhysics = false;
  page: HostPage | null = null;
  readonly budget = new WorkBudget();
  readonly waits = new Waits();
  /** Events not yet handed on. Listeners hear them between ticks, when it is safe to call back in. */
  events: RunEvent[] = [];
  readonly #triggered: TriggerEvent[] = [];
  /** Whether any action has had an `until`. Without one, a signal need not go round the actors. */
  #hasWaits = false;

  constructor(readonly features: Features) {}

  get policy(): Policy {
    return this.page?.policy ?? USUAL_POLICY;
  }

  /** Takes a scene and the state that goes with it. */
  adopt(scene: Scene, state: RunState): void {
    this.scene = scene;
    this.state = state;
    this.#hasWaits ||= everyAction(scene).some((action) => "until" in action);
    this.book = new RuleBook(this.features, scene.rules);
    this.watchers = Object.values(this.features.triggers).flatMap(({ watch }) => watch?.(this) ?? []);
  }

  /** Call it when the state is new or edited, and when code has loaded. */
  syncAspects(): void {
    const { aspects } = this.features;
    for (let at = 0; at < aspects.length; at++) aspects[at].sync?.(this);
  }

  report = (event: RunEvent): void => {
    this.events.push(event);
  };

  raise = (
    type: TriggerType,
    source?: LiveObject,
    target?: LiveObject,
    detail?: TriggerEvent["detail"],
  ): void => {
    this.#triggered.push({ type, source, target, detail });
  };

  signal(signal: { name: string; detail?: Json }, source?: LiveObject): void {
    if (!this.#send(signal, source)) noteSignal(this.state, signal.name);
  }

  /** Says whether any action was waiting for it. */
  #send({ name, detail = null }: { name: string; detail?: Json }, source?: LiveObject): boolean {
    this.report({ kind: "signal", detail: { name, detail, tick: this.state.tick } });
    this.raise("signal", source, undefined, name);
    return this.#release("signal", name);
  }

  /** It yields only where there is much to do, and comes out the same however it is paced. */
  *step(inputs: readonly Input[]): Work {
    const { state, watchers } = this;
    const { actors } = state;
    this.budget.renew();
    this.waits.forget();

    // The moment at which the tick opens: inputs arrive and actions begin.
    for (let place = 0; place < actors.length; place++) cancelOverdueTasks(this, actors[place]);
    for (const input of inputs) this.#take(input);
    fireRules(this, this.#triggered);
    if (state.scripts.length) this.features.script.loaded!.runner.open(this);
    for (let place = 0; place < actors.length; place++) {
      startTasks(this, actors[place]);
      if (endsBatch(place)) yield;
    }
    fireRules(this, this.#triggered);

    state.tick++;
    for (let place = 0; place < actors.length; place++) {
      this.#act(actors[place]);
      if (endsBatch(place)) yield;
    }
    if (state.scripts.length) this.features.script.loaded!.runner.step(this);
    if (this.world) yield* this.world.step();
    for (let place = 0; place < actors.length; place++) {
      this.#animate(actors[place]);
      if (endsBatch(place)) yield;
    }
    const { movables } = state;
    for (let place = 0; place < movables.length; place++) movables[place].mover?.step(this, movables[place]);

    if (this.scene.script?.length) this.features.staging.loaded!.recordTake(this);
    for (let place = 0; place < watchers.length; place++) watchers[place].step();
    fireRules(this, this.#triggered);
    if (this.#hasWaits) warnOfMissedSignals(this);
  }

  /** Forgets what a tick that will never be finished has raised. */
  abandonTick(): void {
    this.events.length = this.#triggered.length = 0;
  }

  #take(input: Input): void {
    this.state.wokeAt = this.state.tick;
    if (input.kind === "signal") this.#send(input);
    else if (input.kind === "click") {
      const object = this.state.byId.get(input.id ?? "");
      // A rule may name the clicked object as either its source or its target.
      if (object) this.raise("clicked", object, object);
      this.#release("click", input.on);
    } else this.world?.handle(input);
  }

  #release(until: "click" | "signal", on?: string): boolean {
    return this.#hasWaits && this.waits.release(this.state, until, on);
  }

  #act(actor: LiveActor): void {
    copyBody(actor.motion.body, actor.previous);
    actor.from.x = actor.x;
    actor.from.y = actor.y;
    if (actor.turning) actor.turning--;
    actor.aim = null;
    const running = runningTask(actor);
    stepTasks(this, actor, running);
    if (!isStanding(actor)) return;
    if (!running?.feature.walks && actor.vx && !this.world) coast(actor);
    // An action that has the legs decides what the body does.
    if (running && takesLegs(running)) return;
    // So does an overlapping gesture that has them, until another action needs the body.
    if (actor.queue.concurrent.some(takesLegs) && !(running && needsBody(running))) {
      actor.state = "gesturing";
      return;
    }
    relax(this, actor);
    if (running?.channels.includes("arms") && runningTask(actor)) actor.state = "gesturing";
  }

  #animate(actor: LiveActor): void {
    const { aspects } = this.features;
    refreshAspects(this.features, actor);
    if (this.world?.poses(actor)) stepFace(actor.motion, actor);
    else stepMotion(actor.motion, actor.figure, actor, this.world?.groundAt);
    measureActor(actor);
    for (let at = 0; at < aspects.length; at++) aspects[at].step?.(actor, this);
  }
}
