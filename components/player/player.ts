// What plays a <stk-stage>: it joins the source, the clock, the picture and the plugins.
// Plugins and controls know it only as a StageHandle.

import type { ReactiveController, ReactiveElement } from "lit";
import { readActions, startRun } from "../../src/core/scenes.ts";
import type { Cast } from "../../src/engine/figures.ts";
import type { TimedInput } from "../../src/engine/history.ts";
import type { Performance } from "../../src/engine/performance.ts";
import type { Run } from "../../src/engine/run.ts";
import type { Input } from "../../src/engine/state.ts";
import type { TimelineMark } from "../../src/engine/survey.ts";
import type { Action, Json } from "../../src/format/action.ts";
import type { Scene } from "../../src/format/scene.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { Camera, Size } from "../../src/render/camera.ts";
import { addStyles, removeStyles, type Styles } from "../shared/adopt-styles.ts";
import type { BubbleLayer } from "../shared/bubble-layer.ts";
import { emitWarnings } from "../shared/events.ts";
import { pageLibrary } from "../shared/page-moves.ts";
import type { SourceTracker } from "../shared/source-tracker.ts";
import { Autoplay } from "./autoplay.ts";
import { Picture } from "./picture.ts";
import { Playback } from "./playback.ts";
import { PlayerView } from "./player-view.ts";
import type { PluginRow, StageChange, StageHandle, StageHost, StageMode } from "./plugin.ts";
import { Plugins } from "./plugins.ts";
import { Poster } from "./poster.ts";
import { EMPTY_SCENE, loadRevisions, SceneLoader } from "./scene-loader.ts";
import { provideStage, relinkControls } from "./stage-link.ts";

export class Player implements StageHandle, ReactiveController {
  readonly host: StageHost;
  readonly layer = Object.assign(document.createElement("div"), { className: "layer" });
  readonly playback: Playback;
  readonly picture: Picture;
  readonly plugins: Plugins;
  readonly loader: SceneLoader;
  readonly autoplay: Autoplay;

  #poster = new Poster(this);
  #controls = new Set<ReactiveElement>();
  /** The latest of each actor. */
  #performances = new Map<string, Performance>();
  #awaitsRevisions = false;
  #showsTranscript = false;
  #theme?: Styles;

  constructor(host: StageHost, source: SourceTracker, plugins: readonly PluginRow[]) {
    this.host = host;
    this.picture = new Picture(
      host,
      () => this.#redraw(),
      (elapsed) => this.#onFrame(elapsed),
      () => this.#drawStill(),
    );
    const run = this.createRun(EMPTY_SCENE, new Map());
    this.playback = new Playback(host, run, this.picture.ticker, (change) => this.changed(change));
    this.plugins = new Plugins(this, plugins, () => this.changed());
    this.loader = new SceneLoader(this);
    this.autoplay = new Autoplay(this);
    new PlayerView(this, source);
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
    return this.picture.canvas;
  }

  get bubbles(): BubbleLayer {
    return this.picture.bubbles;
  }

  get hasControls(): boolean {
    return [...this.#controls].some(({ localName }) => localName === "stk-controls");
  }

  get speed(): number {
    return this.playback.speed;
  }

  get marks(): readonly TimelineMark[] {
    return this.playback.surveyor.survey?.marks ?? [];
  }

  get hasScript(): boolean {
    return !!this.scene.script?.length;
  }

  get showsTranscript(): boolean {
    return this.#showsTranscript && this.hasScript;
  }

  set showsTranscript(isShown: boolean) {
    this.#showsTranscript = isShown;
    this.changed();
  }

  get theme(): Styles | undefined {
    return this.#theme;
  }

  set theme(styles: Styles | undefined) {
    if (this.#theme) removeStyles(this.host, this.#theme);
    if (styles) addStyles(this.host, styles);
    this.#theme = styles;
    this.#updateWatchers();
  }

  get isAtEnd(): boolean {
    return this.playback.isAtEnd;
  }

  get isPlaying(): boolean {
    return this.mode === "play" && (this.host.loop || !this.isAtEnd);
  }

  get isInputOwned(): boolean {
    return this.plugins.own("ownsInput");
  }

  actorOf(actor: string | Element): string {
    return this.loader.idOf(actor);
  }

  createRun(scene: Scene, cast: Cast, inputs?: readonly TimedInput[]): Run {
    return startRun(scene, cast, {
      inputs,
      onEvent: (event) => {
        for (const plugin of this.plugins.all) plugin.onEvent?.(event);
        for (const performance of this.#performances.values()) performance.onEvent(event);
        this.playback.events.send(event);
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

  next(): void {
    // A step that waits for a click has nothing more to play.
    if (this.run.waitsForReader) this.input({ kind: "click" });
    this.playback.next();
  }

  previous(): void {
    this.playback.previous();
  }

  input(input: Input): void {
    this.run.input(input);
    this.playback.surveyor.start(this.run);
    this.changed();
  }

  signal(name: string, detail: Json): Promise<void> | void {
    return this.playback.seeker.afterLanding(() => this.input({ kind: "signal", name, detail }));
  }

  async enqueue(actor: string | Element, actions: Action[], { replace = false } = {}): Promise<void> {
    const { state, scene } = this.run;
    const { value, warnings, moves } = await readActions(
      actions,
      state.byId.keys(),
      scene.moves,
      pageLibrary(),
    );
    emitWarnings(this.host, warnings);
    if (replace) await this.clearQueue(actor);
    const { enqueue } = await this.#revisions();
    await this.playback.seeker.afterLanding(() => enqueue(this.run, this.actorOf(actor), value, moves));
    this.changed("edit");
  }

  async perform(rig: Element, actions: Action[]): Promise<Performance> {
    const id = this.actorOf(rig);
    // Read first, so that a faulty action drops nothing.
    await this.enqueue(id, actions, { replace: true });
    const performance = new (await loadRevisions()).Performance(this.run, id, actions.length);
    this.#performances.set(id, performance);
    if (actions.length && this.mode !== "play") this.play();
    return performance;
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
    this.picture.requestDraw();
  }

  setScrubbing(isScrubbing: boolean): void {
    this.playback.isScrubbing = isScrubbing;
    this.host.requestUpdate();
    this.requestDraw();
  }

  subscribe(control: ReactiveElement): () => void {
    this.#controls.add(control);
    this.host.requestUpdate();
    return () => {
      this.#controls.delete(control);
      // A timeline that is removed in mid-drag gets no pointerup.
      this.setScrubbing(false);
    };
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
    this.autoplay.update(change);
    this.#poster.update(change);
    this.host.requestUpdate();
    this.#updateWatchers();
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

  #updateWatchers(): void {
    for (const control of this.#controls) control.requestUpdate();
    for (const performance of this.#performances.values()) performance.check(this.run);
  }

  /** A resize is reported just before the page is painted, so drawing here leaves no stretched frame. */
  #redraw(): void {
    this.picture.cut();
    if (this.picture.surface.visible && this.playback.seeker.target === null) this.#draw(0);
    this.changed();
  }

  #draw(elapsed: number): boolean {
    const run = this.#poster.run ?? this.run;
    return this.loader.hasScene &&
      this.picture.draw(run, !this.playback.isRunning, elapsed, this.plugins.all);
  }

  /** An overlay is no part of the page's layout, and is not printed. */
  #drawStill(): void {
    if (this.host.overlay || this.playback.seeker.target !== null) return;
    this.picture.cut();
    this.#draw(0);
  }

  #onFrame(elapsed: number): boolean {
    const { playback, plugins } = this;
    const isTicking = (): boolean => playback.isRunning && !plugins.isLoading && !this.#awaitsRevisions;
    if (isTicking()) {
      playback.advance(elapsed);
      this.#updateWatchers();
    }
    if (playback.seeker.target !== null || !this.picture.surface.visible) return false;
    if (this.run.isMidTick && isTicking()) return true;
    return this.#draw(elapsed) || isTicking();
  }
}
