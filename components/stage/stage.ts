// The <stk-stage> element: a box, its attributes and its methods. It is in every page's first download,
// so all else is in player/, which it imports lazily. That includes its template, and lit-html.

import type { PropertyDeclarations, PropertyValues, ReactiveElement } from "@lit/reactive-element";
import type { Performance } from "../../src/engine/performance.ts";
import type { ActorSnapshot, Snapshot } from "../../src/engine/snapshot.ts";
import type { Action, Json } from "../../src/format/action.ts";
import type { Scene, View } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { ExportFormat, ExportOptions } from "../export/options.ts";
import type { Player } from "../player/player.ts";
import type { StageMode } from "../player/plugin.ts";
import { baseStyles } from "../shared/base.styles.ts";
import { BOOLEAN, isOn } from "../shared/boolean-attribute.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { followPageMoves } from "../shared/page-moves.ts";
import { SourceTracker } from "../shared/source-tracker.ts";
import { setState } from "../shared/states.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes } from "../shared/typos.ts";
import { hasStory, usesChildren } from "../source/source-kind.ts";
import { prefetchSource } from "../source/prefetch.ts";
import { stageStyles } from "./stage.styles.ts";

const loadPlayer = lazy(() => import("./create-player.ts"));
const loadExport = lazy(() => import("../export/export-stage.ts"));

const SCENE_PROPERTIES: readonly unknown[] = ["story", "src", "alt", "ground", "view"];

/**
 * Plays a scene, given as child tags, a `story`, a `src` or the `scene` property.
 *
 * @tagname stk-stage
 * @attr {number} duration - Seconds that the scene lasts, in place of its natural end.
 * @attr {"edit" | "play" | "direct"} mode - Reflected from the stage; setting it does nothing.
 * @slot - The scene's tags or its `<script type="text/stk">`, and any `<stk-controls>`, `<stk-timeline>` or `<stk-timestamp-badge>`.
 * @slot poster - Shown until a scene has loaded.
 * @fires stk-load - A scene is in place.
 * @fires stk-error - A scene, a figure or a part of the kit did not load.
 * @fires stk-warning - Something in the scene was skipped or mended.
 * @fires stk-ended - Playing reached the end, without `loop`.
 * @fires stk-mode-change - The `mode` changed.
 * @fires stk-time-update - The `time` changed; a few times a second while playing.
 * @fires stk-duration-change - The `duration` became known, or changed.
 * @fires stk-change - The user edited the `scene` of an `editable` stage.
 * @fires stk-select - The user selected objects on an `editable` stage.
 * @fires stk-queue-changed - An actor's saved actions changed.
 * @fires stk-queue-finished - An actor has nothing left to do for the moment.
 * @fires stk-step-started - A step of the scene's script began.
 * @fires stk-action-started - An actor began an action.
 * @fires stk-action-finished - An action ended, with its `result`.
 * @fires stk-trigger - Something happened that a rule could wait for.
 * @fires stk-rule-fired - A rule fired.
 * @fires stk-signal - A `signal` action ran, or `signal()` was called.
 * @csspart canvas - The picture.
 * @csspart bubble - Each speech bubble; also `say`, `think` or `shout`.
 * @csspart caption - The band that shows a `caption`.
 * @csspart controls - The bar that `controls` adds.
 * @csspart badge - The clock of an `editable` stage.
 * @csspart play-button - The play and pause button of a stage without controls.
 * @csspart grip - The unseen handle over each of an overlay's figures and props.
 * @csspart toolbar - An overlay's pause and dismiss buttons.
 * @csspart dismiss - An overlay's dismiss button.
 * @csspart steps - The Previous and Next buttons of a `stepwise` stage without controls.
 * @csspart transcript - The script as text.
 * @csspart error - The message of a failed load.
 * @cssprop --stk-ink - The colour of figures. Default: the text colour.
 * @cssprop --stk-size - The height of a figure on an overlay. Default: `3.5em`.
 * @cssprop --stk-paper - The fill of bubbles and signs. Default: it contrasts with the text.
 * @cssprop --stk-accent - The colour of the timeline and of focus rings.
 */
export class StkStage extends StkElement {
  static override styles = [baseStyles, stageStyles];

  static override properties: PropertyDeclarations = {
    story: {},
    src: {},
    autoplay: BOOLEAN,
    loop: BOOLEAN,
    stepwise: BOOLEAN,
    speed: { type: Number },
    controls: BOOLEAN,
    editable: { ...BOOLEAN, reflect: true },
    theme: {},
    persist: {},
    scrollDriven: { ...BOOLEAN, attribute: "scroll-driven" },
    overlay: { ...BOOLEAN, reflect: true },
    progress: { type: Number },
    platforms: {},
    alt: {},
    ground: {},
    view: {},
    duration: { noAccessor: true },
    scene: { noAccessor: true, attribute: false },
  };

  /** A story, or a Mermaid sequence diagram, as text. It wins over `src` and child tags. */
  declare story?: string | null;
  /** The URL of a scene file, a `.story.txt` or a `.mmd`. It wins over child tags. */
  declare src?: string;
  /** Plays on coming into view, unless the reader prefers reduced motion. */
  declare autoplay: boolean;
  /** Starts again at the end. */
  declare loop: boolean;
  /** Holds after each step of the script, until the reader goes on. */
  declare stepwise: boolean;
  /** Seconds of the scene to a second of the clock. */
  declare speed: number;
  /** Shows a bar with play, pause, a timeline and the speed. */
  declare controls: boolean;
  /** Turns the stage into an authoring tool. */
  declare editable: boolean;
  /** The URL of a theme file. */
  declare theme?: string;
  /** The storage key under which an `editable` stage keeps its work. */
  declare persist?: string;
  /** Lets the stage's passage through the viewport set its time. */
  declare scrollDriven: boolean;
  /** From 0 to 1. The scene plays to that fraction of its length, forwards or backwards, and waits there. */
  declare progress?: number | null;
  /** Lays the stage over the page. */
  declare overlay: boolean;
  /** A selector for the elements that an overlay's actors can stand on. */
  declare platforms?: string;
  /** The scene's title, which is also the stage's accessible name. */
  declare alt?: string;
  /** `false` takes the endless floor away. */
  declare ground?: boolean | string;
  /** What the camera shows, as `x y width height`. */
  declare view?: View | string;

  #source = new SourceTracker(this);
  #player?: Player;
  #scene: Scene | string | null = null;
  #duration: number | string | null = null;
  #isStale = true;

  constructor() {
    super();
    followPageMoves(this, () => this.#player && this.#reload());
    this.autoplay =
      this.loop =
      this.stepwise =
      this.controls =
      this.scrollDriven =
        false;
    this.editable = this.overlay = false;
    this.speed = 1;
  }

  /** A copy of the scene as plain JSON. Setting it wins over `story`, `src` and child tags; null gives them back. */
  get scene(): Scene | null {
    const scene = this.#source.pending && this.#scene || this.#loaded?.scene;
    return scene && typeof scene === "object" ? JSON.parse(JSON.stringify(scene)) : null;
  }

  set scene(scene: Scene | string | null | undefined) {
    this.#scene = scene ?? null;
    this.#reload();
  }

  /** Seconds; NaN until the stage has worked it out. Setting it is the same as setting the attribute. */
  get duration(): number {
    return this.#player?.duration ?? NaN;
  }

  set duration(seconds: number | string | null | undefined) {
    this.#duration = seconds ?? null;
    this.#reload();
  }

  /** Seconds. Setting it seeks. */
  get time(): number {
    return this.#player?.time ?? 0;
  }

  set time(seconds: number) {
    this.seek(seconds);
  }

  /** `edit` at the authored layout, `play`, or `direct` while paused. */
  get mode(): StageMode {
    return this.#player?.mode ?? "edit";
  }

  /** Settles when the current source has loaded or failed. */
  get ready(): Promise<void> {
    this.#player?.loader.noticeChildren();
    return this.#source.ready;
  }

  /** Plays or resumes; at the end, starts again. */
  play(): void {
    this.#call((player) => player.play());
  }

  /** Holds the clock, in `direct` mode. */
  pause(): void {
    this.#call((player) => player.pause());
  }

  /** Goes back to the authored layout. Queued actions are kept; clicks and signals are dropped. */
  reset(): void {
    this.#call((player) => player.reset());
  }

  /** Plays the script's next step, or group of steps, and holds. */
  next(): void {
    this.#call((player) => player.next());
  }

  /** Goes back to the end of the step before, and holds. */
  previous(): void {
    this.#call((player) => player.previous());
  }

  /** Goes to a time, without the events on the way. It rejects past one hour. */
  async seek(seconds: number): Promise<void> {
    const [seeking] = await this.#call((player) => [player.seek(seconds)]) ?? [];
    return seeking;
  }

  /** Adds actions to the queue of an actor, given by its id or its tag. It rejects if either is unknown. */
  enqueue(id: string | Element, ...actions: Action[]): Promise<void> {
    return this.#call((player) => player.enqueue(id, actions));
  }

  /** Cancels an actor's current action and removes those to come. */
  clearQueue(id: string | Element): Promise<void> {
    return this.#call((player) => player.clearQueue(id));
  }

  /** Tells the scene's rules and waiting actions. `detail` is copied as JSON. */
  signal(name: string, detail: Json = null): void {
    const copy = JSON.parse(JSON.stringify(detail));
    this.#call((player) => player.signal(name, copy));
  }

  /** Where everything is at this tick; null until a scene has loaded. */
  snapshot(): Snapshot | null {
    return this.#loaded?.run.snapshot() ?? null;
  }

  /** Makes a picture, a film or a page of the scene, from a run of its own. */
  async export(format: ExportFormat, options?: ExportOptions): Promise<Blob> {
    if (!CAN_DRAW) throw new Error("export() needs a browser with a canvas.");
    // Lit holds back an element that has never been in a page, and its scene would never load.
    this.enableUpdating(true);
    // The promise is wrapped in an array, so that later calls wait for the code but not for the file.
    const started = await this.#call(async (
      player,
    ) => [(await loadExport()).exportStage(player, format, options)]);
    return started?.[0] ?? this.ready as never;
  }

  /** @internal For a child rig's `perform()`. */
  perform(rig: Element, actions: Action[]): Promise<Performance | undefined> {
    return this.#call((player) => player.perform(rig, actions));
  }

  /** @internal For a child rig's `snapshot()`. */
  snapshotOf(rig: Element): ActorSnapshot | undefined {
    return this.snapshot()?.objects[this.#player!.actorOf(rig)] as ActorSnapshot | undefined;
  }

  /** @internal For a child tag whose property changed. */
  childChanged(): void {
    if (usesChildren(this) && this.#scene === null) this.#reload();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#player) this.#reload();
  }

  override requestUpdate(...change: Parameters<ReactiveElement["requestUpdate"]>): void {
    const [name, before, options] = change;
    const value = name && Reflect.get(this, name);
    // Some frameworks hand an attribute's text to the property.
    if (options?.type === Boolean && typeof value === "string") Reflect.set(this, name!, isOn(value));
    if (SCENE_PROPERTIES.includes(name) && value !== before) this.#reload();
    super.requestUpdate(...change);
  }

  /** Everything stands in a frame, which has no box of its own unless the stage is `boxless`. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    if (!CAN_DRAW) return root;
    return root.appendChild(Object.assign(document.createElement("div"), { className: "frame" }));
  }

  protected override hasLostBox(style: CSSStyleDeclaration): boolean {
    return super.hasLostBox(style) || !/grid|none/.test(style.display);
  }

  protected override willUpdate(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const loading = this.#source.load(async (signal) => {
      const { createPlayer } = await loadPlayer();
      this.#player ??= createPlayer(this, this.#source);
      return this.#player.loader.prepare(this.#scene, this.#duration, signal);
    }, (putInPlace) => putInPlace());
    if (!this.#player && this.#scene === null) prefetchSource(this, loading);
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.#player) this.#source.showPlaceholder();
    if (this.getAttribute("mode") !== this.mode) this.setAttribute("mode", this.mode);
    // The source is looked at too, so that the box has its height before the scene has loaded.
    const isScripted = this.#loaded
      ? this.#loaded.scene.script?.length
      : hasStory(this) || this.querySelector("stk-script");
    setState(this, "scripted", isScripted);
    if (!changed.size) return;
    checkAttributes(this);
    this.#player?.changed("host");
  }

  get #loaded(): Player | undefined {
    return this.#player?.loader.hasScene ? this.#player : undefined;
  }

  #reload(): void {
    this.#isStale = true;
    this.#source.expect();
    super.requestUpdate();
  }

  /** A call is dropped only if the player itself cannot be loaded, which `stk-error` reports. */
  #call<Result>(call: (player: Player) => Result | Promise<Result>): Promise<Result | undefined> {
    if (this.#player) this.#player.loader.noticeChildren();
    else if (!this.#source.pending) this.#reload();
    return this.#source.whenSettled(() => this.#player && call(this.#player));
  }
}
