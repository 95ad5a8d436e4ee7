// All that plugins, controls and export may know of a stage, and all that the player knows of them. Types only.

import type { ReactiveElement } from "lit";
import type { HostPage } from "../../src/engine/context.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import type { Cast } from "../../src/engine/figures.ts";
import type { Run } from "../../src/engine/run.ts";
import type { Input } from "../../src/engine/state.ts";
import type { TimelineMark } from "../../src/engine/survey.ts";
import type { Scene, View } from "../../src/format/scene.ts";
import type { Lazy } from "../../src/lazy.ts";
import type { Box } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { Camera, Size } from "../../src/render/camera.ts";
import type { Palette } from "../../src/render/pen.ts";
import type { Styles } from "../shared/adopt-styles.ts";
import type { BubbleLayer } from "../shared/bubble-layer.ts";

export type StageMode = "edit" | "play" | "direct";

/** The <stk-stage> element, for its attributes, its shadow root and its events. */
export interface StageHost extends ReactiveElement {
  story?: string | null;
  src?: string;
  autoplay: boolean;
  loop: boolean;
  stepwise: boolean;
  speed: number;
  controls: boolean;
  editable: boolean;
  theme?: string;
  persist?: string;
  scrollDriven: boolean;
  progress?: number | null;
  overlay: boolean;
  platforms?: string;
  alt?: string;
  ground?: boolean | string;
  view?: View | string;
  readonly ready: Promise<void>;
  childChanged(): void;
}

/** One picture being drawn. The context is already in world units. */
export interface StageFrame {
  context: CanvasRenderingContext2D;
  camera: Camera;
  size: Size;
  /** The part of the world in view. */
  visible: Box;
  palette: Palette;
  /** How far the picture is from the previous tick to the present one; 1 unless playing. */
  alpha: number;
}

/** What the controls see and do. */
export interface Transport {
  readonly host: StageHost;
  readonly mode: StageMode;
  /** Whether the scene is playing and has not reached its end. */
  readonly isPlaying: boolean;
  readonly isAtEnd: boolean;
  /** Seconds. During a seek, where it is going. */
  readonly time: number;
  /** Seconds; NaN until the scene has been surveyed. */
  readonly duration: number;
  /** The stage's `speed`, or 1 if that is not a valid one. */
  readonly speed: number;
  readonly hasScript: boolean;
  showsTranscript: boolean;
  readonly marks: readonly TimelineMark[];
  /** The styles of the stage's theme file. Controls that stand outside the stage take them too. */
  theme?: Styles;

  play(): void;
  /** Enters `direct`, from `edit` too. */
  pause(): void;
  toggle(): void;
  /** Enters `edit` at t = 0. */
  reset(): void;
  seek(seconds: number): Promise<void>;
  /** Enters `direct` and moves by whole ticks: forwards with events, backwards by a seek. */
  step(ticks: number): Promise<void>;
  /** Plays the script's next step or group, and holds. */
  next(): void;
  /** Goes back to the end of the step or group before. */
  previous(): void;
  /** Holds the clock while the reader drags a timeline. */
  setScrubbing(isScrubbing: boolean): void;
  /** Asks a control to update on every frame and change, until the result is called. */
  subscribe(control: ReactiveElement): () => void;
}

/** What a plugin may see and do. The handle is stable; `run`, `scene` and `cast` are replaced. */
export interface StageHandle extends Transport {
  /** Never null: a stage with no source runs an empty scene. */
  readonly run: Run;
  readonly scene: Scene;
  readonly cast: Cast;
  /** The URL against which the scene's figure URLs are resolved. */
  readonly baseUrl: string;

  /** The camera of the latest picture, and the canvas's size in CSS pixels. */
  readonly camera: Camera;
  readonly size: Size;
  /** Listen here for pointer, wheel and key events. It is focusable while a plugin `ownsInput`. */
  readonly canvas: HTMLCanvasElement;
  /** Covers the canvas, in the shadow root, above the bubbles. It lets pointer events through; children opt in. */
  readonly layer: HTMLElement;
  /** Up to date by the time of `drawOver`. */
  readonly bubbles: BubbleLayer;

  /** Whether some plugin `ownsInput` at present. */
  readonly isInputOwned: boolean;

  /** The id that a child tag has in the scene, made up or not. */
  actorOf(tag: Element): string;

  /** Gives the run a click, a signal or a throw, and wakes a stage that has ended. */
  input(input: Input): void;

  /**
   * Changes the scene under the run, which carries on; in `edit` the layout at t = 0 is made afresh.
   * It takes effect at once unless a figure, or the code for edits, must load. It sends no `stk-change`.
   */
  edit(scene: Scene): Promise<void>;
  /** Opens another scene at t = 0, in `edit`. A failure rejects and leaves the present scene in place. */
  open(scene: Scene): Promise<void>;

  /** These allow for scrolling and CSS transforms. */
  clientToWorld(point: Vec): Vec;
  pointerToWorld(event: MouseEvent): Vec;
  worldToClient(point: Vec): Vec;
  /** Asks for one more picture. Call it from a drawing hook to keep an animation going. */
  requestDraw(): void;
}

/** Why the run's state or scene is not what the last tick left. */
export type StageChange =
  /** A scene came from `src`, `scene`, the children or `open()`. */
  | "load"
  /** `edit()` or `enqueue()`. */
  | "edit"
  | "seek"
  | "reset"
  | "mode"
  | "duration"
  /** An attribute of the host changed, or its children did in a way that leaves the scene as it is. */
  | "host";

export interface StagePlugin {
  /** Lets the run locate elements of the host page. */
  readonly page?: HostPage;
  /** While true, the stage leaves pointer and keys alone: it makes no clicks, and Space does nothing. */
  readonly ownsInput?: boolean;
  /** While true, the stage neither autoplays nor shows its own play button or empty-stage figure. */
  readonly ownsPlayback?: boolean;
  /** Asked before each picture. Null leaves the camera to the stage. */
  camera?(): Camera | null;
  drawUnder?(frame: StageFrame): void;
  drawOver?(frame: StageFrame): void;
  /** Events of played time; a seek reports none. */
  onEvent?(event: RunEvent): void;
  onChange?(change: StageChange): void;
  /** The row no longer applies, or the stage has left the page. A stage that is only moved keeps its plugins. */
  dispose(): void;
}

export interface PluginRow {
  /** Asked again whenever the scene or an attribute changes. */
  applies(host: StageHost, scene: Scene): boolean;
  /** The clock holds while the code loads. The plugin is made once a scene is in place. */
  load: Lazy<{ createPlugin(stage: StageHandle): StagePlugin }>;
}
