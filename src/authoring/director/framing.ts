// Where the director looks: at the whole scene, at one pose, or just far enough to bring something into view.

import type { Run } from "../../engine/run.ts";
import { type Box, boxAround, emptyBox, growBox, isEmptyBox, joinBox } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import { FIGURE_HEIGHT } from "../../rig/stature.ts";
import { fitBox, type Insets, panBy, toScreen, type Viewport } from "../shared/viewport.ts";
import { routeOf } from "./route.ts";
import { boxOf } from "./transform.ts";

/** The zoom that is called 100 %: a stickman is about 150 CSS pixels tall. */
export const USUAL_ZOOM = 0.16;
/** On a phone there would be no room to walk at that size. */
const NARROWEST_VIEW = 3200;
/** Above the tallest thing, for names, rule links and speech. */
const HEADROOM = 500;

export function frameScene(viewport: Viewport, run: Run, insets: Insets): Viewport {
  const box = boxOf(run.state.objects);
  const { view, ground } = run.scene;
  for (const actor of run.state.actors) {
    for (const { points } of routeOf(run, actor).legs) joinBox(box, boxAround(points));
  }
  if (isEmptyBox(box)) growBox(growBox(box, 0, 0), 0, -FIGURE_HEIGHT);
  if (ground !== false) growBox(box, box.left, 0);
  growBox(growBox(box, box.left - 200, box.top - HEADROOM), box.right + 200, box.bottom);
  if (view) growBox(growBox(box, view.x, view.y), view.x + view.width, view.y + view.height);
  const fitted = fitBox(viewport, box, insets, Math.min(USUAL_ZOOM, viewport.width / NARROWEST_VIEW));
  // Spare room is more use as sky than as earth.
  const spare = viewport.height - insets.top - insets.bottom - (box.bottom - box.top) * fitted.zoom;
  return panBy(fitted, { x: 0, y: Math.max(0, spare) / 5 });
}

/** Room for a figure at `feet` to stretch in any direction. */
export function frameStance(
  viewport: Viewport,
  { x, y }: { x: number; y: number },
  insets: Insets,
): Viewport {
  return fitBox(viewport, growBox(emptyBox(), x, y - 0.6 * FIGURE_HEIGHT, 0.68 * FIGURE_HEIGHT), insets);
}

/** Pans as little as will put a box clear of the panels. A box too big for that is left partly in view. */
export function reveal(viewport: Viewport, box: Box, insets: Insets): Viewport {
  if (isEmptyBox(box)) return viewport;
  const low = toScreen(viewport, { x: box.left, y: box.top });
  const high = toScreen(viewport, { x: box.right, y: box.bottom });
  const shift = (least: number, most: number): number =>
    clamp(0, Math.min(least, most), Math.max(least, most));
  return panBy(viewport, {
    x: shift(insets.left - low.x, viewport.width - insets.right - high.x),
    y: shift(insets.top - low.y, viewport.height - insets.bottom - high.y),
  });
}
