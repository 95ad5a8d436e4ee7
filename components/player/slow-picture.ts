// Draws a scene that is too much for one frame: a part in each, on a canvas that is shown once it is whole.

import type { Run } from "../../src/engine/run.ts";
import type { LiveObject } from "../../src/engine/state.ts";
import { drawFloor, drawObjects, enterWorld, findInView, type Shot } from "../../src/render/draw-scene.ts";
import { drawingCost } from "../../src/render/drawing-cost.ts";
import type { PartBitmaps } from "../../src/render/part-bitmaps.ts";

/** In the milliseconds of `drawingCost`. */
const COST_A_FRAME = 30;

interface Sheet {
  pen: CanvasRenderingContext2D;
  shot: Shot;
  /** All that it depends on. */
  subject: unknown[];
  /** Still to draw, from the back to the front. */
  objects: LiveObject[];
}

export class SlowPicture {
  #shown?: Sheet;
  #next?: Sheet;
  #spare?: HTMLCanvasElement;

  get hasPicture(): boolean {
    return !!this.#shown;
  }

  /** Draws the next part, and says whether it has more to do. A run may move on between two parts. */
  advance(run: Run, shot: Shot, ratio: number, bitmaps?: PartBitmaps<ImageBitmap> | null): boolean {
    const { camera, size, palette, alpha, isStill } = shot;
    const subject = [
      ...[run.scene, run.cast, run.state, run.tick, alpha, isStill, ratio],
      ...[camera, size, palette].flatMap(Object.values),
    ];
    const isBehind = (): boolean => !this.#shown?.subject.every((value, at) => value === subject[at]);
    if (!this.#next && !isBehind()) return false;

    const sheet = this.#next ??= this.#begin(run, shot, ratio, subject);
    const { pen, objects } = sheet;
    const painter = bitmaps?.begin(pen);
    let count = 0;
    for (let cost = 0; cost < COST_A_FRAME && count < objects.length; count++) {
      cost += drawingCost(objects[count], sheet.shot, !!painter);
    }
    drawObjects(pen, run, sheet.shot, objects.splice(0, count), ratio, painter);
    if (objects.length) return true;
    this.#spare = this.#shown?.pen.canvas;
    this.#shown = sheet;
    this.#next = undefined;
    return isBehind();
  }

  /** Lays the latest whole picture where it belongs in the world. */
  show(pen: CanvasRenderingContext2D): void {
    const { pen: { canvas }, shot: { visible: { left, top, right, bottom } } } = this.#shown!;
    pen.drawImage(canvas, left, top, right - left, bottom - top);
  }

  #begin(run: Run, shot: Shot, ratio: number, subject: unknown[]): Sheet {
    const { width, height } = shot.size;
    const canvas = this.#spare ?? document.createElement("canvas");
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    const pen = canvas.getContext("2d")!;
    pen.scale(canvas.width / width, canvas.height / height);
    enterWorld(pen, shot);
    const objects = findInView(run.state, shot, []);
    drawFloor(pen, run, shot, objects);
    return { pen, shot: { ...shot, camera: { ...shot.camera } }, subject, objects };
  }
}
