// Elements of the host page in the units of a picture's world, without reading layout.

import type { Box } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import { pictureToWorld } from "../../src/render/camera.ts";
import type { HostPage } from "../../src/sim/world.ts";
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

  locate(selector: string): Box | null {
    const box = this.tracker.first(selector)?.box;
    if (!box) return null;
    const from = this.toWorld({ x: box.left, y: box.top });
    const to = this.toWorld({ x: box.right, y: box.bottom });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** From viewport pixels. */
  toWorld({ x, y }: Vec): Vec {
    const { canvas, camera, size } = this.#picture;
    const { left, top, right, bottom } = this.tracker.first(canvas)!.box;
    // Before the first picture there is no scale, and any finite point will do.
    if (!camera.zoom || right === left || bottom === top) return { x: 0, y: 0 };
    return pictureToWorld(camera, size, {
      x: (x - left) * size.width / (right - left),
      y: (y - top) * size.height / (bottom - top),
    });
  }
}
