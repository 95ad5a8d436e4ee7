// One tick of a scene, in its fixed order. It keeps no history and loads nothing.
// What runs for each actor in each tick loops by index, since for…of allocates until it is fully optimised.

import { stepMotion } from "../animation/motion.ts";
import type { Json } from "../format/action.ts";
import type { Scene, TriggerType } from "../format/scene.ts";
import { copyBody } from "../rig/body.ts";
import { extendTrail, isStanding, measureActor, refreshSpeech, relax } from "./actor.ts";
import { AreaWatch } from "./areas.ts";
import type { RunEvent } from "./events.ts";
import { startTasks, stepTasks } from "./queue.ts";
import { RuleBook, type TriggerEvent } from "./rule-book.ts";
import { fireRules } from "./rules.ts";
import type { Input, LiveActor, LiveObject, RunState } from "./state.ts";
import { awaited, everyAction, needsBody, openTasks, runningTask } from "./task.ts";
import { coast } from "./walk.ts";
import type { HostPage, TickContext, World } from "./world.ts";
import { acting } from "./world-loader.ts";

export class Simulation implements TickContext {
  scene!: Scene;
  state!: RunState;
  book!: RuleBook;
  areas!: AreaWatch;
  world: World | null = null;
  hasPhysics = false;
  page: HostPage | null = null;
  /** Events not yet handed on. Listeners hear them between ticks, when it is safe to call back in. */
  events: RunEvent[] = [];
  readonly #triggered: TriggerEvent[] = [];
  /** Whether any action has had an `until`. Without one, a signal need not go round the actors. */
  #hasWaits = false;
  #watchContacts?: () => void;

  /** Takes a scene and the state that goes with it. */
  adopt(scene: Scene, state: RunState): void {
    this.scene = scene;
    this.state = state;
    this.#hasWaits ||= everyAction(scene).some((action) => "until" in action);
    this.book = new RuleBook(scene.rules);
    this.areas = new AreaWatch(this, this.book, state.objects);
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

  signal({ name, detail = null }: { name: string; detail?: Json }, source?: LiveObject): void {
    this.report({ kind: "signal", detail: { name, detail, tick: this.state.tick } });
    this.raise("signal", source, undefined, name);
    this.#release("signal", name);
  }

  step(inputs: readonly Input[]): void {
    const { state, book } = this;
    const { actors } = state;

    // The moment at which the tick opens: inputs arrive and actions begin.
    for (const input of inputs) this.#take(input);
    fireRules(this, book, this.#triggered);
    for (let place = 0; place < actors.length; place++) startTasks(this, actors[place]);
    fireRules(this, book, this.#triggered);

    state.tick++;
    for (let place = 0; place < actors.length; place++) this.#act(actors[place]);
    this.world?.step();
    for (let place = 0; place < actors.length; place++) this.#show(actors[place]);

    this.areas.step();
    if (book.hears("collided")) (this.#watchContacts ??= acting!.watchContacts(this))();
    if (book.timers.has(state.tick)) this.raise("timer", undefined, undefined, state.tick);
    fireRules(this, book, this.#triggered);
  }

  #take(input: Input): void {
    this.state.wokeAt = this.state.tick;
    if (input.kind === "signal") this.signal(input);
    else if (input.kind === "click") {
      const object = this.state.byId.get(input.id ?? "");
      // A rule may name the clicked object as either its source or its target.
      if (object) this.raise("clicked", object, object);
      this.#release("click", input.on);
    } else this.world?.handle(input);
  }

  /** Ends the wait of every action whose `until` this is. */
  #release(until: "click" | "signal", on?: string): void {
    for (const actor of this.#hasWaits ? this.state.actors : []) {
      for (const task of openTasks(actor)) {
        const wait = awaited(task);
        if (wait?.until === until && (wait.on === on || until === "signal" && !wait.on)) task.released = true;
      }
    }
  }

  #act(actor: LiveActor): void {
    copyBody(actor.motion.body, actor.previous);
    actor.from.x = actor.x;
    actor.from.y = actor.y;
    if (actor.turning) actor.turning--;
    actor.aim = null;
    const running = runningTask(actor);
    const type = running?.action.type;
    stepTasks(this, actor, running);
    if (!isStanding(actor)) return;
    if (type !== "walk_to" && actor.vx && !this.world) coast(actor);
    const isPointing = type === "point_at" || type === "annotate";
    if (!running || !needsBody(running.action) || isPointing || type === "face") {
      relax(actor);
      if (isPointing && runningTask(actor)) actor.state = "gesturing";
    }
  }

  #show(actor: LiveActor): void {
    refreshSpeech(actor);
    if (!this.world?.poses(actor)) stepMotion(actor.motion, actor.figure, actor, this.world?.groundAt);
    measureActor(actor);
    extendTrail(actor);
  }
}
