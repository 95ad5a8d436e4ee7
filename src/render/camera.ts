// The mapping between the world and a picture of it. No DOM; framing.ts chooses where to look.

import { type Box, boxCentre } from "../math/box.ts";
import type { Vec } from "../math/vec.ts";

/** A picture's size in CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the world point at the centre of the picture. */
export interface Camera extends Vec {
  /** CSS pixels a world unit. */
  zoom: number;
}

/** A world point in pixels from the picture's top left corner. */
export function worldToPicture(camera: Camera, size: Size, point: Vec): Vec {
  return {
    x: (point.x - camera.x) * camera.zoom + size.width / 2,
    y: (point.y - camera.y) * camera.zoom + size.height / 2,
  };
}

export function pictureToWorld(camera: Camera, size: Size, point: Vec): Vec {
  return {
    x: (point.x - size.width / 2) / camera.zoom + camera.x,
    y: (point.y - size.height / 2) / camera.zoom + camera.y,
  };
}

/** The part of the world that the picture shows. */
export function visibleBox({ x, y, zoom }: Camera, size: Size): Box {
  const across = size.width / zoom / 2;
  const down = size.height / zoom / 2;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** The closest camera that shows all of a box, centred. */
export function fitCamera(box: Box, size: Size): Camera {
  const zoom = Math.min(size.width / (box.right - box.left), size.height / (box.bottom - box.top));
  return { ...boxCentre(box), zoom };
}

const EASE_SECONDS = 0.2;

/** The fraction of the way to its goal that a camera covers in a time, whatever the frame rate. */
export function easing(seconds: number): number {
  return 1 - Math.exp(-seconds / EASE_SECONDS);
}
