// What part of the world an author is looking at, and how pan, zoom and pinch change it.
// It is view state: nothing here may reach a document.

import type { Affine } from "../../math/affine.ts";
import { type Box, boxCentre, isEmptyBox } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";

/** `x` and `y` are the world point in the middle of the screen, so that a resize keeps it there. */
export interface Viewport extends Vec {
  /** CSS pixels a unit. */
  zoom: number;
  /** CSS pixels. */
  width: number;
  height: number;
}

/** CSS pixels at each side of the screen. */
export type Insets = Box;

const MIN_ZOOM = 0.005;
const MAX_ZOOM = 32;

export function toWorld(viewport: Viewport, screen: Vec): Vec {
  const { x, y, zoom, width, height } = viewport;
  return { x: x + (screen.x - width / 2) / zoom, y: y + (screen.y - height / 2) / zoom };
}

export function toScreen(viewport: Viewport, world: Vec): Vec {
  const { x, y, zoom, width, height } = viewport;
  return { x: (world.x - x) * zoom + width / 2, y: (world.y - y) * zoom + height / 2 };
}

/** From the world to CSS pixels. */
export function viewportTransform(viewport: Viewport): Affine {
  const origin = toScreen(viewport, { x: 0, y: 0 });
  return { a: viewport.zoom, b: 0, c: 0, d: viewport.zoom, e: origin.x, f: origin.y };
}

export function visibleBox(viewport: Viewport): Box {
  const { x: left, y: top } = toWorld(viewport, { x: 0, y: 0 });
  const { x: right, y: bottom } = toWorld(viewport, { x: viewport.width, y: viewport.height });
  return { left, top, right, bottom };
}

/** Slides the picture by a number of CSS pixels. */
export function panBy(viewport: Viewport, shift: Vec): Viewport {
  return { ...viewport, x: viewport.x - shift.x / viewport.zoom, y: viewport.y - shift.y / viewport.zoom };
}

/** Zooms about a point of the screen, the middle unless given. A pinch is this, then `panBy`. */
export function zoomBy(viewport: Viewport, factor: number, about?: Vec): Viewport {
  const zoom = clamp(viewport.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const fixed = about ? toWorld(viewport, about) : viewport;
  const fraction = viewport.zoom / zoom;
  return {
    ...viewport,
    zoom,
    x: fixed.x + (viewport.x - fixed.x) * fraction,
    y: fixed.y + (viewport.y - fixed.y) * fraction,
  };
}

/** Shows all of a box in the part of the screen that panels leave free. */
export function fitBox(viewport: Viewport, box: Box, insets: Insets, maxZoom = MAX_ZOOM): Viewport {
  if (isEmptyBox(box)) return viewport;
  const across = Math.max(viewport.width - insets.left - insets.right, viewport.width / 4, 1);
  const down = Math.max(viewport.height - insets.top - insets.bottom, viewport.height / 4, 1);
  const zoom = clamp(
    Math.min(across / (box.right - box.left), down / (box.bottom - box.top)),
    MIN_ZOOM,
    maxZoom,
  );
  const offCentre = { x: (insets.left - insets.right) / 2, y: (insets.top - insets.bottom) / 2 };
  return panBy({ ...viewport, ...boxCentre(box), zoom }, offCentre);
}
