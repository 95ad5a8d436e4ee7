// The engine behind <stk-stage>: it joins the source, the clock, the picture and the plugins,
// and is the handle that plugins and controls hold.

import type { ReactiveController } from "lit";
import { readActions, startRun } from "../../src/core/scenes.ts";
import type { Cast } from "../../src/engine/figures.ts";
import type { TimedInput } from "../../src/engine/history.ts";
import type { Run } from "../../src/engine/run.ts";
import type { Input } from "../../src/engine/state.ts";
import type { Action, Json } from "../../src/format/action.ts";
import type { Scene } from "../../src/format/scene.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { Camera, Size } from "../../src/render/camera.ts";
import type { BubbleLayer } from "../shared/bubble-layer.ts";
import { create } from "../shared/dom.ts";
import { emitWarnings, relay } from "../shared/events.ts";
import { cancelFrames, requestFrames } from "../shared/frame-loop.ts";
import { Autoplay } from "./autoplay.ts";
import { CallQueue } from "./call-queue.ts";
import { loadRevisions } from "./load-revisions.ts";
import { Picture } from "./picture.ts";
import { Playback } from "./playback.ts";
import { PlayerView } from "./player-view.ts";
import type { StageChange, StageHandle } from "./plugin.ts";
import { Plugins } from "./plugins.ts";
import { EMPTY_SCENE, SceneLoader } from "./scene-loader.ts";
import type { StageMode, StkStage } from "./stage.ts";
import { provideStage, relinkControls, type StageLink } from "./stage-link.ts";

export class Player implements StageHandle, ReactiveController {
  readonly host: StkStage;
  readonly layer = create("div", { class: "layer" });
  readonly themeSheet = new CSSStyleSheet();
  readonly calls = new CallQueue();
  readonly playback: Playback;
  readonly picture: Picture;
  readonly plugins: Plugins;
  readonly loader: SceneLoader;
  readonly autoplay: Autoplay;

  #links = new Set<StageLink>();
  #awaitsRevisions = false;

  constructor(host: StkStage, error: HTMLElement) {
    this.host = host;
    this.playback = new Playback(
      host,
      this.createRun(EMPTY_SCENE, new Map()),
      (change) => this.changed(change),
    );
    this.picture = new Picture(host, () => this.#redraw());
    this.plugins = new Plugins(this, () => this.changed());
    this.loader = new SceneLoader(this);
    this.autoplay = new Autoplay(this);
    new PlayerView(this, error);
    provideStage(host, () => this);
    host.addController(this);
  }

  get run(): Run {
    return this.playback.run;
  }

  get scene(): Scene {
    return this.run.scene;
  }

  get cast(): Cast {
    return this.run.cast;
  }

  get baseUrl(): string {
    return this.loader.baseUrl;
  }

  get mode(): StageMode {
    return this.playback.mode;
  }

  get time(): number {
    return toSeconds(this.playback.tick);
  }

  get duration(): number {
    return this.playback.duration;
  }

  get camera(): Camera {
    return this.picture.camera;
  }

  get size(): Size {
    return this.picture.size;
  }

  get canvas(): HTMLCanvasElement {
    return this.picture.surface.canvas;
  }

  get bubbles(): BubbleLayer {
    return this.picture.bubbles;
  }

  get hasControls(): boolean {
    return [...this.#links].some(({ part }) => part.localName === "stk-controls");
  }

  /** Whether the scene is playing and has not reached its end. */
  get isPlaying(): boolean {
    return this.mode === "play" && (this.host.loop || !this.playback.isAtEnd);
  }

  get isInputOwned(): boolean {
    return this.pluginsOwn("ownsInput");
  }

  actorOf(actor: string | Element): string {
    return this.loader.idOf(actor);
  }

  pluginsOwn(what: "ownsInput" | "ownsPlayback"): boolean {
    return this.plugins.all.some((plugin) => plugin[what]);
  }

  createRun(scene: Scene, cast: Cast, inputs?: readonly TimedInput[]): Run {
    return startRun(scene, cast, {
      inputs,
      onEvent: (event) => {
        for (const plugin of this.plugins.all) plugin.onEvent?.(event);
        relay(this.host, event);
      },
    });
  }

  play(): void {
    this.playback.play();
  }

  pause(): void {
    this.playback.pause();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  reset(): void {
    this.playback.reset();
  }

  seek(seconds: number): Promise<void> {
    return this.playback.seek(seconds);
  }

  step(ticks: number): Promise<void> {
    return this.playback.step(ticks);
  }

  input(input: Input): void {
    this.run.input(input);
    this.playback.surveyor.start(this.run);
    this.changed();
  }

  signal(name: string, detail: Json): Promise<void> | void {
    return this.playback.seeker.afterLanding(() => this.input({ kind: "signal", name, detail }));
  }

  async enqueue(actor: string | Element, actions: Action[]): Promise<void> {
    const { value, warnings } = await readActions(actions, this.run.state.byId.keys());
    emitWarnings(this.host, warnings);
    const { enqueue } = await this.#revisions();
    await this.playback.seeker.afterLanding(() => enqueue(this.run, this.actorOf(actor), value));
    this.changed("edit");
  }

  async clearQueue(actor: string | Element): Promise<void> {
    const { clearQueue } = await this.#revisions();
    return this.playback.seeker.afterLanding(() => {
      clearQueue(this.run, this.actorOf(actor));
      this.changed("edit");
    });
  }

  async edit(scene: Scene): Promise<void> {
    return (loadRevisions.loaded ?? await loadRevisions()).edit(this, scene);
  }

  async open(scene: Scene): Promise<void> {
    return (loadRevisions.loaded ?? await loadRevisions()).open(this, scene);
  }

  clientToWorld({ x, y }: Vec): Vec {
    return this.picture.pointerToWorld({ clientX: x, clientY: y });
  }

  pointerToWorld(event: MouseEvent): Vec {
    return this.picture.pointerToWorld(event);
  }

  worldToClient(point: Vec): Vec {
    return this.picture.worldToClient(point);
  }

  requestDraw(): void {
    if (this.picture.surface.visible) requestFrames(this.#onFrame);
    else cancelFrames(this.#onFrame);
  }

  link(link: StageLink, isLinked: boolean): void {
    if (isLinked) this.#links.add(link);
    else this.#links.delete(link);
    // A timeline that is taken away in mid-drag never hears the pointer lift.
    this.playback.isScrubbing = false;
    this.host.requestUpdate();
    this.requestDraw();
  }

  /** Tells everyone who shows the stage's state. */
  changed(change?: StageChange): void {
    const { playback, picture, plugins } = this;
    if (change === "edit") playback.surveyor.start(this.run);
    if (change === "load" || change === "duration") picture.frame(playback.surveyor.survey?.extent);
    if (change === "seek" || change === "reset") picture.cut();
    for (const plugin of change ? plugins.all : []) plugin.onChange?.(change!);
    if (this.loader.hasScene && (change === "load" || change === "edit" || change === "host")) plugins.sync();
    this.run.page = plugins.all.find(({ page }) => page)?.page ?? null;
    this.autoplay.review(change);
    this.host.requestUpdate();
    this.#updateControls();
    // A seek that has been overtaken is about to move the run on, so its picture is drawn at once.
    if (change === "seek" && playback.seeker.target !== null && picture.surface.visible) this.#draw(0);
    this.requestDraw();
  }

  hostConnected(): void {
    relinkControls();
    if (!this.loader.hasScene) return;
    if (this.playback.surveyor.isStale) this.playback.surveyor.start(this.run);
    this.plugins.sync();
  }

  hostDisconnected(): void {
    relinkControls();
    this.playback.surveyor.stop();
    // A stage that is only being moved is back before this runs.
    queueMicrotask(() => this.host.isConnected || this.plugins.sync());
  }

  /** The clock holds meanwhile, so that a call takes effect at the time at which it was made. */
  #revisions(): ReturnType<typeof loadRevisions> {
    this.#awaitsRevisions = true;
    return loadRevisions().finally(() => {
      this.#awaitsRevisions = false;
      this.requestDraw();
    });
  }

  #updateControls(): void {
    for (const link of this.#links) link.part.requestUpdate();
  }

  /** A resize is reported just before the page is painted, so drawing here leaves no stretched frame. */
  #redraw(): void {
    if (this.picture.surface.visible && this.playback.seeker.target === null) this.#draw(0);
    this.changed();
  }

  #draw(elapsed: number): boolean {
    const run = this.autoplay.standIn ?? this.run;
    return this.loader.hasScene && this.picture.draw(run, this.playback, elapsed, this.plugins.all);
  }

  #onFrame = (elapsed: number): boolean => {
    const { playback, plugins } = this;
    const isTicking = (): boolean => playback.isRunning && !plugins.isLoading && !this.#awaitsRevisions;
    if (isTicking()) {
      playback.advance(elapsed);
      this.#updateControls();
    }
    if (playback.seeker.target !== null || !this.picture.surface.visible) return false;
    return this.#draw(elapsed) || isTicking();
  };
}
