// A lone rig's queue of actions: a run with one actor, which takes over from the Solo in mid-motion.
// Loaded on the first action, together with the simulation.

import { startActivity } from "../../src/animation/motion.ts";
import { readActions, readScene, startRun } from "../../src/core/scenes.ts";
import { isStanding, turn } from "../../src/engine/actor.ts";
import { clearQueue, editRun, enqueue } from "../../src/engine/edit-run.ts";
import { hasWork } from "../../src/engine/ending.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import { Performance } from "../../src/engine/performance.ts";
import type { Run } from "../../src/engine/run.ts";
import type { ActorSnapshot } from "../../src/engine/snapshot.ts";
import type { Input, LiveActor } from "../../src/engine/state.ts";
import { removeMarks } from "../../src/features/aspects/marks.ts";
import type { Action } from "../../src/format/action.ts";
import { type Problem, toProblem } from "../../src/format/problem.ts";
import type { ReadActions } from "../../src/format/read-action.ts";
import type { Actor, Scene, SceneObject } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { Box } from "../../src/math/box.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import { drawPlaced } from "../../src/render/draw-placed.ts";
import { drawTreadmill } from "../../src/render/draw-treadmill.ts";
import type { Palette, Pen } from "../../src/render/pen.ts";
import { actionUsesPage } from "../page/uses-page.ts";
import { emit, emitWarnings, relay } from "../shared/events.ts";
import { pageLibrary } from "../shared/page-moves.ts";
import { readActionTags } from "./action-tags.ts";
import type { Performer, RigSettings } from "./performer.ts";
import type { RigPage } from "./rig-page.ts";
import type { RigView } from "./rig-view.ts";
import { activityOf, wantsToTurn } from "./solo.ts";
import type { StkRig } from "./stk-rig.ts";

const loadPage = lazy(() => import("./rig-page.ts"));

const FIGURE = "figure";
/** Sky for a jump that gives no height. */
const USUAL_JUMP = 450;

export class RigQueue implements Performer {
  readonly element: StkRig;
  readonly run: Run;
  /** Why the <stk-action> children could not be read, to show in place. */
  problem: Problem | null = null;

  #view: RigView;
  #settings: RigSettings;
  #page?: RigPage;
  #performance?: Performance;
  #loadingWorld = false;
  #wasBusy = false;
  /** The <stk-action> children that have been queued, each as JSON. */
  #written: string[] = [];

  constructor(element: StkRig, view: RigView) {
    this.element = element;
    this.#view = view;
    const settings = this.#settings = view.settings!;
    const { motion, previous, facing, lookAt } = view.performer!.actor;
    const id = element.name || element.id || "rig";
    const actor: Actor = {
      type: "actor",
      id,
      x: 0,
      y: 0,
      figure: FIGURE,
      gesture: settings.gesture,
      mood: settings.mood,
      say: settings.say,
    };
    const scene: Scene = { format: "stk-scene", version: 1, objects: [actor] };
    this.run = startRun(scene, new Map([[FIGURE, settings.figure]]), {
      history: false,
      onEvent: this.#onEvent,
    });
    // An edit at tick 0 would build the actor afresh, and lose the motion that it inherits here.
    this.run.step();
    Object.assign(this.actor, { motion, previous, facing, lookAt, posed: !!settings.pose });
    if (settings.move) editRun(this.run, this.#withMove(this.run.scene));
    view.performer = this;
    view.afterDraw.add(drawTreadmill(view.camera, view.surface));
    view.canvas.addEventListener("click", () => this.waiting && this.input({ kind: "click" }));
  }

  get actor(): LiveActor {
    return this.run.state.actors[0];
  }

  get busy(): boolean {
    return hasWork(this.actor);
  }

  get waiting(): boolean {
    return this.run.waitsForReader;
  }

  get headroom(): number {
    const task = this.actor.queue.current;
    const leap = task?.feature.leap?.(task.action);
    return leap ? leap.height ?? USUAL_JUMP : 0;
  }

  get nextLine(): Performer["nextLine"] {
    const { queue: { order, next }, source: { actions = [] } } = this.actor;
    for (const index of order.slice(next)) {
      const line = this.run.features.actions[actions[index].type].speech?.(actions[index]);
      if (line) return { text: line.text, variant: line.variant ?? "say" };
    }
    return null;
  }

  get heldBox(): Box | undefined {
    return this.run.state.byId.get(this.actor.holding ?? "")?.box;
  }

  drawProps(pen: Pen, palette: Palette, alpha: number): void {
    for (const prop of this.run.state.movables) drawPlaced(pen, prop, palette, alpha);
  }

  /** Swaps what it holds for a prop of this kind, or for nothing. */
  async hold(holding?: string): Promise<void> {
    const { run } = this;
    const { value, warnings } = await readScene({ objects: [{ type: "actor", id: this.actor.id, holding }] });
    emitWarnings(this.element, warnings.map(({ message }) => ({ message: message.replace(/^\S+\./, "") })));
    const [holder, ...props] = value.objects as [Actor, ...SceneObject[]];
    editRun(run, { ...run.scene, objects: [{ ...this.actor.source, holding: holder.holding }, ...props] });
    await run.loaded();
    this.#view.showPoster();
  }

  configure(settings: RigSettings): void {
    const before = this.#settings;
    const { actor, run } = this;
    const { figure, gesture, move, mood, say, facing, pose } = this.#settings = settings;
    if (
      figure !== before.figure || gesture !== before.gesture || move !== before.move ||
      mood !== before.mood || say !== before.say
    ) {
      editRun(
        run,
        this.#withMove({
          ...run.scene,
          objects: [{ ...actor.source, gesture, mood, say }, ...run.scene.objects.slice(1)],
        }),
        new Map([[FIGURE, figure]]),
      );
    }
    if (facing !== before.facing) turn(actor, facing === "left" ? -1 : 1);
    if (this.busy || pose === before.pose && gesture === before.gesture) return;
    actor.posed = false;
    this.#resumePose();
  }

  step(): boolean {
    const stepped = this.run.step();
    this.#performance?.check(this.run);
    if (!stepped) this.#loadWorld();
    if (this.#wasBusy !== this.busy) {
      this.#wasBusy = this.busy;
      // Under reduced motion, the permission to move ends with the actions.
      if (!this.busy) {
        this.#view.isMotionAllowed = false;
        this.#view.showPoster();
      }
      this.element.requestUpdate();
    }
    if (this.busy) return stepped;
    const { actor } = this;
    if (!actor.posed) this.#resumePose();
    if (isStanding(actor) && !actor.motion.seat && wantsToTurn(this.#settings, actor)) {
      turn(actor, -actor.facing);
    }
    return stepped;
  }

  /** Resolves to how many were added. They play even under reduced motion, like a video's `play()`. */
  async enqueue(actions: unknown[], { replace = false } = {}): Promise<number> {
    const read = await this.#prepare(
      await readActions(actions, [...this.run.state.byId.keys()], undefined, pageLibrary()),
    );
    if (replace) this.clear();
    this.#view.isMotionAllowed = true;
    this.add(read);
    return read.length;
  }

  async perform(actions: unknown[]): Promise<Performance> {
    const count = await this.enqueue(actions, { replace: true });
    return this.#performance = new Performance(this.run, this.actor.id, count);
  }

  snapshot(): ActorSnapshot {
    return this.run.snapshot().objects[this.actor.id] as ActorSnapshot;
  }

  /** Tags added after those already queued join the queue. Any other change starts it over. */
  async followChildren(): Promise<void> {
    const read = await readActionTags(this.element, this.actor.id).catch((error) => {
      this.problem = toProblem(error);
      this.element.requestUpdate();
      throw error;
    });
    this.problem = null;
    const actions = await this.#prepare(read);
    const written = read.value.map((action) => JSON.stringify(action));
    if (this.#written.some((action, index) => action !== written[index])) {
      this.clear();
      this.#written = [];
    }
    this.add(actions.slice(this.#written.length));
    this.#written = written;
  }

  add(actions: Action[]): void {
    enqueue(this.run, this.actor.id, actions);
    this.element.requestUpdate();
  }

  clear(): void {
    removeMarks(this.run.state);
    clearQueue(this.run, this.actor.id);
    this.#performance?.check(this.run);
    this.#page?.forget();
    this.element.requestUpdate();
  }

  input(input: Input): void {
    this.run.input(input);
    this.#view.wake();
  }

  async #prepare({ value, warnings, moves }: ReadActions): Promise<Action[]> {
    emitWarnings(this.element, warnings);
    if (moves) enqueue(this.run, this.actor.id, [], moves);
    if (value.some(actionUsesPage)) {
      const { RigPage } = await loadPage();
      this.#page ??= new RigPage(this.element, this.#view, this);
    }
    // A lone rig has no timeline, so `at` counts from the moment the action was given.
    const now = toSeconds(this.run.tick);
    return value.map((action) => action.at ? { ...action, at: now + action.at } : action);
  }

  #withMove(scene: Scene): Scene {
    const { move } = this.#settings;
    return move ? { ...scene, moves: { ...scene.moves, [move.name]: move.data } } : scene;
  }

  /** The `pose` property is what the rig goes back to, as `gesture` is. */
  #resumePose(): void {
    const { actor } = this;
    if (!this.#settings.pose || !isStanding(actor)) return;
    actor.posed = true;
    startActivity(actor.motion, activityOf(this.#settings, actor.motion.activity.kind === "pose"));
  }

  #loadWorld(): void {
    if (this.#loadingWorld) return;
    this.#loadingWorld = true;
    this.run.loaded().catch((error) => {
      this.clear();
      emit(this.element, "stk-error", toProblem(error));
    }).finally(() => this.#loadingWorld = false);
  }

  #onEvent = (event: RunEvent): void => {
    this.#page?.onEvent(event);
    this.#performance?.onEvent(event);
    // Triggers are for rules, which only a stage has.
    if (event.kind !== "trigger") relay(this.element, event);
  };
}
