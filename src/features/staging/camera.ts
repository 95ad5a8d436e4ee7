// The camera of a scripted scene, and of `camera` actions. It follows from the run's state and the picture's size
// alone, so a stage, a film and a still of the same moment agree.

import type { Subject } from "../../engine/stage.ts";
import type { View } from "../../format/scene.ts";
import { type Box, emptyBox, joinBox } from "../../math/box.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import { type Camera, fitCamera, type Size } from "../../render/camera.ts";
import { FIGURE_HEIGHT } from "../../rig/stature.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { MOVE_TICKS, type Played, statureOf, subjectOf, takeNow } from "./takes.ts";

/** A figure's height, as fractions of the picture's: at least, at most, and in a close-up. */
const SMALLEST = 0.41;
const LARGEST = 0.55;
const CLOSE_UP = 0.66;
/** A picture that is taller than this fraction of its width does not make figures bigger still. */
const TALLEST = 0.6;
/** Shots that differ more than this in size would make the camera pump. */
const MOST_ZOOM = 1.5;
const SIDE_MARGIN = 0.02;
const EMPTY_STAGE: Subject = { id: "", left: -500, top: -FIGURE_HEIGHT, right: 500, bottom: 0 };

interface Zooms {
  least: number;
  most: number;
  /** Units of height that a shot allows for, so that the ground keeps its level as figures come and go. */
  stature?: number;
}

/** The zoom at which a box just fits. */
function fitting(
  { left, top, right, bottom }: Box,
  { width, height, band, below, fontSize }: Layout,
): number {
  const down = Math.max(height - band - below - fontSize, height / 4);
  return Math.min(width * (1 - 2 * SIDE_MARGIN) / (right - left), down / (bottom - top));
}

/** Shows the first subject, and each later one for which figures need not shrink too far. */
function frame(subjects: readonly Subject[], layout: Layout, { least, most, stature = 0 }: Zooms): Camera {
  const { height, band, above, below } = layout;
  let box = emptyBox();
  let heads = Infinity;
  (subjects.length ? subjects : [EMPTY_STAGE]).forEach((subject, index) => {
    const joined = joinBox({ ...box }, subject);
    if (index && fitting(joined, layout) < Math.min(least, fitting(box, layout))) return;
    box = joined;
    if (subject.isActor) heads = Math.min(heads, subject.top);
  });
  const room = height - band - below;
  const withHeadroom = heads < box.bottom ? (room - above) / (box.bottom - heads) : Infinity;
  const zoom = Math.min(fitting(box, layout), most, Math.max(least, withHeadroom));
  const used = Math.max(
    (box.bottom - box.top) * zoom,
    Math.max(box.bottom - heads, stature) * zoom + above,
  );
  // Spare height goes mostly to the sky.
  const feet = height - below - Math.max(0, room - used) * 0.35;
  return { x: (box.left + box.right) / 2, y: box.bottom - (feet - height / 2) / zoom, zoom };
}

function zoomsOf({ state }: Played, { width, height }: Size): Zooms {
  const tallest = state.actors.reduce((most, actor) => Math.max(most, statureOf(actor)), 0) || FIGURE_HEIGHT;
  const least = SMALLEST * Math.min(height, width * TALLEST) / Math.min(tallest, FIGURE_HEIGHT);
  return {
    least,
    stature: tallest,
    most: clamp(LARGEST * height / Math.max(tallest, FIGURE_HEIGHT), least, least * MOST_ZOOM),
  };
}

/** Blends the width of the view and not the zoom, so that the ground stays at its height in the picture. */
function blend(from: Camera, to: Camera, fraction: number): Camera {
  const zoom = 1 / lerp(1 / from.zoom, 1 / to.zoom, fraction);
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction), zoom };
}

/** Each take adds its own move, eased in and out, so moves that overlap make one smooth one. */
function followScript(played: Played, layout: Layout, time: number): Camera {
  const { takes } = played.state.stage;
  const zooms = zoomsOf(played, layout);
  const goals = (takes.length ? takes : [takeNow(played)]).map(({ subjects }) =>
    frame(subjects, layout, zooms)
  );
  let { x, y, zoom } = goals[0];
  for (let at = 1; at < goals.length; at++) {
    const fraction = smoothstep((time - takes[at].since) / MOVE_TICKS);
    const [from, to] = [goals[at - 1], goals[at]];
    x += (to.x - from.x) * fraction;
    y += (to.y - from.y) * fraction;
    zoom = 1 / (1 / zoom + (1 / to.zoom - 1 / from.zoom) * fraction);
  }
  return { x, y, zoom };
}

function underBand({ width, height, band }: Layout, aim: (size: Size) => Camera): Camera {
  const camera = aim({ width, height: height - band });
  return { ...camera, y: camera.y - band / 2 / camera.zoom };
}

function showView({ x, y, width, height }: View, layout: Layout): Camera {
  return underBand(
    layout,
    (size) => fitCamera({ left: x, top: y, right: x + width, bottom: y + height }, size),
  );
}

function closeUp(
  { state }: Played,
  id: string | undefined,
  layout: Layout,
  alpha: number,
): Camera | undefined {
  const object = state.byId.get(id ?? "");
  if (!object) return undefined;
  const subject = subjectOf(
    object,
    object.type === "actor" ? lerp(object.from.x, object.x, alpha) : object.x,
  );
  const zoom = CLOSE_UP * layout.height / Math.max(subject.bottom - subject.top, FIGURE_HEIGHT / 2);
  return frame([subject], layout, { least: zoom * 0.85, most: zoom });
}

/** `usual` is the camera of a scene that has no script, or has a `view`. */
export function aim(played: Played, size: Size, alpha: number, usual: (size: Size) => Camera): Camera {
  const { scene, state: { tick, stage } } = played;
  const layout = layoutOf(played, size);
  const time = tick - 1 + alpha;
  const automatic = scene.script?.length && !scene.view
    ? followScript(played, layout, time)
    : underBand(layout, usual);
  return stage.cues.reduce((camera, { since, ticks, target, view }) => {
    const goal = view ? showView(view, layout) : closeUp(played, target, layout, alpha) ?? automatic;
    return blend(camera, goal, ticks ? smoothstep((time - since) / ticks) : 1);
  }, automatic);
}
