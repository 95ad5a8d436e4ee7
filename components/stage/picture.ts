// A stage's canvas and bubbles, and the camera that they are seen through.

import type { Run } from "../../src/engine/run.ts";
import type { Scene } from "../../src/format/scene.ts";
import type { Box } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { StillSpeaker } from "../../src/render/bubble-draw.ts";
import {
  type Camera,
  pictureToWorld,
  type Size,
  visibleBox,
  worldToPicture,
} from "../../src/render/camera.ts";
import { drawScene, enterWorld, findSpeakers } from "../../src/render/draw-scene.ts";
import { aimCamera, easeCamera, type Framing, planFraming } from "../../src/render/framing.ts";
import { BubbleLayer } from "../shared/bubble-layer.ts";
import { Surface } from "../shared/surface.ts";
import type { Playback } from "./playback.ts";
import type { StagePlugin } from "./plugin.ts";
import type { StkStage } from "./stage.ts";

export class Picture {
  readonly surface: Surface;
  readonly bubbles: BubbleLayer;
  camera: Camera = { x: 0, y: 0, zoom: 1 };

  #speakers: StillSpeaker[] = [];
  #framing?: Framing;
  #framedScene?: Scene;
  #surveyed?: Box;
  #glides = false;

  constructor(host: StkStage, onSurfaceChange: () => void) {
    this.surface = new Surface(host, () => {
      this.cut();
      onSurfaceChange();
    });
    this.bubbles = new BubbleLayer(host);
  }

  /** Never zero, so that a hidden stage still has a camera. */
  get size(): Size {
    return { width: this.surface.width || 1, height: this.surface.height || 1 };
  }

  /** Makes the next picture jump to where the camera should be. */
  cut(): void {
    this.#glides = false;
  }

  /** Everywhere that a survey saw actors go. */
  frame(surveyed?: Box): void {
    this.#surveyed = surveyed;
    this.#framedScene = undefined;
  }

  #aim(run: Run): Camera {
    const { scene, state } = run;
    if (this.#framedScene !== scene) this.#framing = planFraming(run, this.#surveyed);
    this.#framedScene = scene;
    return aimCamera(scene, state, this.#framing!, this.size);
  }

  /** Returns whether the camera is still on its way. */
  draw(
    run: Run,
    { alpha, isRunning }: Pick<Playback, "alpha" | "isRunning">,
    elapsed: number,
    plugins: readonly StagePlugin[],
  ): boolean {
    const { size, surface } = this;
    let chosen: Camera | null | undefined;
    for (const plugin of plugins) chosen ??= plugin.camera?.();
    const goal = chosen ?? this.#aim(run);
    const camera = this.camera = chosen || !this.#glides || run.scene.view
      ? goal
      : easeCamera(this.camera, goal, elapsed / 1000, run.state, this.#framing!, size);
    this.#glides = true;

    const context = surface.begin();
    const frame = {
      context,
      camera,
      size,
      visible: visibleBox(camera, size),
      palette: surface.palette,
      alpha,
      isStill: !isRunning,
    };
    enterWorld(context, frame);
    const drawPlugins = (hook: "drawUnder" | "drawOver"): void => {
      for (const plugin of plugins) {
        context.save();
        plugin[hook]?.(frame);
        context.restore();
      }
    };
    drawPlugins("drawUnder");
    drawScene(context, run, frame, surface.ratio);
    const bounds = { left: 0, top: 0, right: size.width, bottom: size.height };
    this.bubbles.update(findSpeakers(run.state, frame, this.#speakers), bounds);
    drawPlugins("drawOver");
    return camera !== goal;
  }

  pointerToWorld(pointer: { clientX: number; clientY: number }): Vec {
    return pictureToWorld(this.camera, this.size, this.surface.toLocal(pointer));
  }

  worldToClient(point: Vec): Vec {
    const { left, top, width, height } = this.surface.canvas.getBoundingClientRect();
    const { size } = this;
    const { x, y } = worldToPicture(this.camera, size, point);
    return { x: left + x * width / size.width, y: top + y * height / size.height };
  }
}
