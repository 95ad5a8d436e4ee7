// Guesses how long objects take to draw, in milliseconds of a slow machine that rasterises in software.
// A clock cannot tell: a canvas only notes what it is given, and draws it later.

import type { LiveObject, RunState } from "../engine/state.ts";
import { boxesOverlap, sharedArea } from "../math/box.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import type { Shot } from "./draw-scene.ts";

const AN_ACTOR = 0.03;
const A_THING = 0.08;
const A_POINT = 0.0004;
/** Not by the pixel, since a screen with many of them has a graphics card to match. */
const FILLING_THE_VIEW = 3;
/** However detailed it is, as long as it is few enough pixels tall to have them. */
const AN_ACTOR_FROM_BITMAPS = 0.1;
const TALLEST_FROM_BITMAPS = 200;

const pointCounts = new WeakMap<MountedFigure, number>();

function pointsOf(figure: MountedFigure): number {
  if (!pointCounts.has(figure)) {
    const shapes = Object.values(figure.parts).flatMap((part) => part.shapes);
    pointCounts.set(figure, shapes.reduce((sum, { points }) => sum + points.length, 0));
  }
  return pointCounts.get(figure)!;
}

export function drawingCost(
  object: LiveObject,
  { visible, size, camera }: Shot,
  hasBitmaps: boolean,
): number {
  const { box } = object;
  if (!boxesOverlap(box, visible) || !object.feature.traits.visible) return 0;
  // An overlay has hundreds of these, as large as the page's elements.
  if ("color" in object.source && object.source.color === "transparent") return 0;
  const filling = FILLING_THE_VIEW * sharedArea(box, visible) * camera.zoom ** 2 / (size.width * size.height);
  if (object.type !== "actor") return filling + A_THING;
  const stroking = AN_ACTOR + A_POINT * pointsOf(object.figure);
  const isFromBitmaps = hasBitmaps && (box.bottom - box.top) * camera.zoom < TALLEST_FROM_BITMAPS;
  return filling + (isFromBitmaps ? Math.min(stroking, AN_ACTOR_FROM_BITMAPS) : stroking);
}

export function sceneCost({ objects }: RunState, shot: Shot, hasBitmaps: boolean): number {
  let cost = 0;
  for (let place = 0; place < objects.length; place++) {
    cost += drawingCost(objects[place], shot, hasBitmaps);
  }
  return cost;
}
