// A stage's viewport: it aims the camera, and draws a run with what the plugins add.

import type { Run } from "../../src/engine/run.ts";
import { isStaged } from "../../src/engine/stage.ts";
import type { Staged } from "../../src/features/staging/staging.ts";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { Box } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { StillSpeaker } from "../../src/render/bubble-draw.ts";
import { type Camera, visibleBox, worldToPicture } from "../../src/render/camera.ts";
import { drawScene, findSpeakers, type Shot } from "../../src/render/draw-scene.ts";
import { sceneCost } from "../../src/render/drawing-cost.ts";
import { aimCamera, easeCamera, type Framing, planFraming, stagingOf } from "../../src/render/framing.ts";
import type { PartBitmaps } from "../../src/render/part-bitmaps.ts";
import { Viewport } from "../shared/viewport.ts";
import type { StagePlugin } from "./plugin.ts";
import type { SlowPicture } from "./slow-picture.ts";

/** Fewer actors than this are quick to stroke. */
const CROWD = 10;
/** In the milliseconds of `sceneCost`. A scene that costs more is drawn over several frames. */
const MOST_AT_ONCE = 70;

const loadCrowd = lazy(() => import("./crowd.ts"));
const loadSlowPicture = lazy(() => import("./slow-picture.ts"));

export class Picture extends Viewport {
  camera: Camera = { x: 0, y: 0, zoom: 1 };

  /** The caption, as real text. */
  readonly caption: HTMLElement = Object.assign(document.createElement("div"), {
    part: "caption",
    dir: "auto",
  });

  #layout?: Staged["layout"];
  #speakers: StillSpeaker[] = [];
  #framing?: Framing;
  #framedScene?: Scene;
  #surveyed?: Box;
  #eases = false;
  #bitmaps?: PartBitmaps<ImageBitmap> | null;
  #slow?: SlowPicture;
  /** False if the code for that did not load. */
  #canBeSlow = true;

  /** Makes the next picture jump to where the camera should be. */
  cut(): void {
    this.#eases = false;
  }

  /** Everywhere that a survey saw actors go. */
  frame(surveyed?: Box): void {
    this.#surveyed = surveyed;
    this.#framedScene = undefined;
  }

  protected override announce(isLive: boolean): void {
    super.announce(isLive);
    this.caption.setAttribute("aria-live", isLive ? "polite" : "off");
  }

  #aim(run: Run): Camera {
    const { scene, state } = run;
    if (this.#framedScene !== scene) this.#framing = planFraming(run, this.#surveyed);
    this.#framedScene = scene;
    return aimCamera(scene, state, this.#framing!, this.size, this.ticker.alpha);
  }

  /** Returns whether the camera is still on its way. */
  draw(run: Run, isStill: boolean, elapsed: number, plugins: readonly StagePlugin[]): boolean {
    const { size, surface } = this;
    let chosen: Camera | null | undefined;
    for (const plugin of plugins) chosen ??= plugin.camera?.();
    const goal = chosen ?? this.#aim(run);
    const camera = this.camera = chosen || !this.#eases || run.scene.view
      ? goal
      : easeCamera(this.camera, goal, elapsed / 1000, run.state, this.#framing!, size);
    this.#eases = true;

    const shot = {
      camera,
      size,
      visible: visibleBox(camera, size),
      palette: surface.palette,
      alpha: this.ticker.alpha,
      isStill,
    };
    // A picture that stays on show is stroked, since it may be looked at closely or printed.
    const bitmaps = isStill ? undefined : this.#bitmapsFor(run);
    if (!this.#prepare(run, shot, bitmaps)) return camera !== goal;

    const context = this.begin();
    const frame = { context, ...shot };
    const drawPlugins = (hook: "drawUnder" | "drawOver"): void => {
      // What they add is for a reader who is there.
      if (!surface.visible) return;
      for (const plugin of plugins) {
        context.save();
        plugin[hook]?.(frame);
        context.restore();
      }
    };
    drawPlugins("drawUnder");
    if (this.#slow) this.#slow.show(context);
    else drawScene(context, run, frame, surface.ratio, bitmaps?.begin(context));
    const staged = this.#drawStaging(context, run, frame);
    const bounds = staged?.bounds ?? { left: 0, top: 0, right: size.width, bottom: size.height };
    this.bubbles.texts = staged?.obstacles;
    this.bubbles.update(staged?.speakers ?? findSpeakers(run.state, frame, this.#speakers), bounds);
    drawPlugins("drawOver");
    return camera !== goal;
  }

  /** Works on a slow picture, if the scene needs one. False means that there is nothing new to show yet. */
  #prepare(run: Run, shot: Shot, bitmaps?: PartBitmaps<ImageBitmap> | null): boolean {
    const { ratio, isPrinting } = this.surface;
    const cost = sceneCost(run.state, shot, !!bitmaps);
    if (cost <= MOST_AT_ONCE || isPrinting || !this.#canBeSlow) {
      this.#slow = undefined;
      return true;
    }
    this.#slow ??= loadSlowPicture.loaded && new loadSlowPicture.loaded.SlowPicture();
    if (this.#slow?.advance(run, shot, ratio, bitmaps) ?? true) {
      // Even with the code loaded this asks later, since a still ignores a request made while it is drawn.
      loadSlowPicture().catch(() => this.#canBeSlow = false).then(() => this.requestDraw());
    }
    return !!this.#slow?.hasPicture;
  }

  #bitmapsFor({ state }: Run): PartBitmaps<ImageBitmap> | null | undefined {
    if (state.actors.length < CROWD || !globalThis.OffscreenCanvas) return this.#bitmaps = undefined;
    if (this.#bitmaps === undefined) {
      this.#bitmaps = null;
      // If the code does not load, the crowd is stroked.
      loadCrowd().then(({ createBitmaps }) => this.#bitmaps = createBitmaps(), () => {});
    }
    return this.#bitmaps;
  }

  #drawStaging(pen: CanvasRenderingContext2D, run: Run, shot: Shot): Staged | undefined {
    const staging = stagingOf(run);
    let staged;
    if (staging) {
      const { left, top } = shot.visible;
      pen.save();
      pen.transform(1 / shot.camera.zoom, 0, 0, 1 / shot.camera.zoom, left, top);
      staged = staging.draw(pen, run, shot, false);
      pen.restore();
    } else if (isStaged(run.features, run.scene)) {
      // An edit has brought the first label. Playing reports a failure to load.
      run.features.staging().then(() => this.requestDraw(), () => {});
    }
    const { caption = "", layout } = staged ?? {};
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    if (layout !== this.#layout) {
      this.#layout = layout;
      const { style } = this.caption.parentElement!;
      style.setProperty("--text-size", layout ? `${layout.fontSize}px` : "");
      style.setProperty("--band", layout ? `${layout.band}px` : "");
    }
    return staged;
  }

  worldToClient(point: Vec): Vec {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { size } = this;
    const { x, y } = worldToPicture(this.camera, size, point);
    return { x: left + x * width / size.width, y: top + y * height / size.height };
  }
}
