// Elements of the host page in the units of a picture's world, without reading layout.

import type { HostPage } from "../../src/engine/context.ts";
import { type Box, boxAround } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import { pictureToWorld } from "../../src/render/camera.ts";
import { ElementTracker } from "./element-tracker.ts";
import type { Picture } from "./page-host.ts";
import { seenBox } from "./seen-boxes.ts";

export class PageLocator implements HostPage {
  readonly tracker: ElementTracker;
  #picture: Picture;

  constructor(near: Element, picture: Picture, onChange: () => void) {
    this.tracker = new ElementTracker(near, onChange, seenBox);
    this.#picture = picture;
  }

  /** In viewport pixels. */
  get pictureBox(): Box {
    const { overlay, canvas } = this.#picture;
    return this.tracker.first(overlay ?? canvas)!.box;
  }

  locate(selector: string): Box | null {
    return this.#convert(selector, (point) => this.toWorld(point));
  }

  isHidden(selector: string): boolean {
    return this.tracker.isHidden(selector);
  }

  locateInPicture(target: string | Element): Box | null {
    return this.#convert(target, (point) => this.toPicture(point));
  }

  #convert(target: string | Element, convert: (point: Vec) => Vec): Box | null {
    const box = this.tracker.first(target)?.box;
    return box
      ? boxAround([convert({ x: box.left, y: box.top }), convert({ x: box.right, y: box.bottom })])
      : null;
  }

  /** From viewport pixels. */
  toWorld(point: Vec): Vec {
    const { camera, size } = this.#picture;
    // Before the first picture there is no scale, and any finite point will do.
    return camera.zoom ? pictureToWorld(camera, size, this.toPicture(point)) : { x: 0, y: 0 };
  }

  /** From viewport pixels to the canvas's. */
  toPicture({ x, y }: Vec): Vec {
    const { size } = this.#picture;
    const { left, top, right, bottom } = this.pictureBox;
    return {
      x: (x - left) * size.width / (right - left || 1),
      y: (y - top) * size.height / (bottom - top || 1),
    };
  }
}
