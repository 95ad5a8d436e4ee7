// One author's work on one stage: the undoable document, the selection, and the marks of a gesture under way.
// It drives a stage through a small interface, so it needs no DOM.

import type { Run } from "../../engine/run.ts";
import type { Input, LiveActor, LiveObject } from "../../engine/state.ts";
import type { Action, PoseHandle } from "../../format/action.ts";
import { sameData } from "../../format/compare-scenes.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import type { Box } from "../../math/box.ts";
import { toSeconds } from "../../math/ticks.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";
import { History } from "../shared/history.ts";
import type { SnapGuide } from "../shared/snapping.ts";
import { checkLimits } from "./scene-limits.ts";

/** What the director needs of a stage. */
interface DirectedStage {
  readonly run: Run;
  readonly mode: "edit" | "play" | "direct";
  edit(scene: Scene): Promise<void>;
  seek(seconds: number): Promise<void>;
  input(input: Input): void;
}

export interface SessionListener {
  /** The user has finished an edit, or undone or redone one. */
  edited(scene: Scene): void;
  selected(ids: readonly string[]): void;
  /** Something that is shown has changed. */
  changed(): void;
  /** Only the marks have changed, which no panel shows. */
  marked(): void;
  /** An edit was refused. The scene is as it was before it. */
  refused(error: unknown): void;
}

/** One action of one actor's saved queue. */
export interface QueuePlace {
  actor: string;
  index: number;
}

/** What a tool shows while it works. None of it is in the document. */
export interface Marks {
  cursor?: string;
  hovered?: string;
  /** What a panel is asking to have pointed out. */
  pickable?: (object: SceneObject) => boolean;
  /** The handle of a pose that is in hand. */
  handle?: PoseHandle;
  marquee?: Box;
  guides?: SnapGuide[];
  /** What a click would place. */
  ghost?: { object: SceneObject; figure?: MountedFigure };
  /** An action as a drag or a click would leave it. The run hears of it only when it is made. */
  draft?: QueuePlace & { action: Action };
}

export class Session {
  readonly stage: DirectedStage;
  marks: Marks = {};
  snapping = true;
  /** Set for a press that takes the focus out of a field or closes a menu. It gives no order. */
  isDismissing = false;
  showsTrails = true;
  /** The action that the queue panel has open. */
  openAction: QueuePlace | null = null;
  /** While the Script panel shows, what the selected actor is told to do goes to the script. */
  writesScript = false;
  /** The place of the step that the Script panel has open. */
  openStep: number | null = null;
  /** The id of the rule that the builder has open. */
  openRule: string | null = null;
  readonly #listener: SessionListener;
  readonly #history: History<Scene>;
  /** Scenes that came from here, so that the stage's echo of one is not taken for the page's edit. */
  readonly #own = new WeakSet<Scene>();
  #selection: readonly string[] = [];

  constructor(stage: DirectedStage, listener: SessionListener) {
    this.stage = stage;
    this.#listener = listener;
    this.#history = new History(stage.run.scene);
    this.#own.add(stage.run.scene);
  }

  get scene(): Scene {
    return this.#history.present;
  }

  /** The scene without what a gesture under way is trying out. */
  get settledScene(): Scene {
    return this.#history.settled;
  }

  get run(): Run {
    return this.stage.run;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  get selection(): readonly string[] {
    return this.#selection;
  }

  get selectedObjects(): LiveObject[] {
    return this.#selection.flatMap((id) => this.run.state.byId.get(id) ?? []);
  }

  /** The selected actor, if it is all that is selected. */
  get actor(): LiveActor | undefined {
    const object = this.#selection.length === 1 ? this.run.state.byId.get(this.#selection[0]) : undefined;
    return object?.type === "actor" ? object : undefined;
  }

  select(ids: readonly string[]): void {
    if (sameData(ids, this.#selection)) return;
    this.#selection = ids;
    this.openAction = null;
    this.#listener.selected(ids);
    this.#listener.changed();
  }

  toggle(id: string): void {
    const others = this.#selection.filter((other) => other !== id);
    this.select(others.length < this.#selection.length ? others : [...others, id]);
  }

  show(marks: Marks): void {
    this.marks = marks;
    this.#listener.marked();
  }

  /** Changes what is shown and is no part of the document. */
  set(
    view: Partial<
      Pick<Session, "snapping" | "showsTrails" | "openAction" | "openRule" | "openStep" | "writesScript">
    >,
  ): void {
    Object.assign(this, view);
    this.#listener.changed();
  }

  /** Shows a scene in the middle of a gesture. */
  preview(scene: Scene): void {
    this.#history.preview(scene);
    this.#apply();
  }

  /** Drops what `preview` showed. */
  rewind(): void {
    this.#history.rewind();
    this.#apply();
  }

  /** Makes one undoable step, and says whether it did. Steps in a row with one `mergeKey` count as one. */
  commit(scene: Scene = this.scene, mergeKey?: string): boolean {
    try {
      checkLimits(scene, this.#history.settled);
    } catch (error) {
      this.rewind();
      this.#listener.refused(error);
      return false;
    }
    return this.#finish(this.#history.commit(scene, mergeKey));
  }

  undo(): void {
    this.#travel(() => this.#history.undo());
  }

  redo(): void {
    this.#travel(() => this.#history.redo());
  }

  /**
   * Replays the scene to the present. A run under way starts a new id from its first place,
   * which is wrong for something that was only renamed, or deleted and brought back.
   */
  async catchUp(): Promise<void> {
    const { tick } = this.run;
    if (!tick) return;
    try {
      await this.stage.seek(toSeconds(tick - 1));
      // Unless the user has gone elsewhere meanwhile.
      if (this.run.tick === tick - 1) await this.stage.seek(toSeconds(tick));
    } catch (error) {
      this.#listener.refused(error);
    }
  }

  /** Claims a scene that is about to be opened on the stage, so that opening it can be undone. */
  expect(scene: Scene): void {
    this.#own.add(scene);
  }

  /** Follows the stage's scene: the page's `enqueue()` is one more step, and its new source a fresh start. Says whether it was news. */
  follow(cause: "edit" | "load"): boolean {
    const { scene } = this.run;
    if (this.#own.has(scene)) return false;
    this.#own.add(scene);
    if (cause === "load") this.#history.reset(scene);
    else this.#history.commit(scene);
    this.#apply();
    return true;
  }

  /** Moves through the history, and selects whatever that brings back. */
  #travel(move: () => boolean): void {
    const known = new Set(this.scene.objects.map(({ id }) => id));
    if (!this.#finish(move())) return;
    const returned = this.scene.objects.map(({ id }) => id).filter((id) => !known.has(id));
    if (!returned.length) return;
    this.select(returned);
    this.catchUp();
  }

  #finish(changed: boolean): boolean {
    this.#apply();
    if (changed) this.#listener.edited(this.scene);
    return changed;
  }

  #apply(): void {
    const { scene } = this;
    this.#own.add(scene);
    if (scene !== this.run.scene) this.stage.edit(scene).catch((error) => this.#failed(scene, error));
    const ids = new Set(scene.objects.map(({ id }) => id));
    this.select(this.#selection.filter((id) => ids.has(id)));
    this.#listener.changed();
  }

  /** The stage could not load a figure, so the document goes back to what the stage still shows. */
  #failed(scene: Scene, error: unknown): void {
    if (scene === this.scene) this.#finish(this.#history.commit(this.run.scene));
    this.#listener.refused(error);
  }
}
