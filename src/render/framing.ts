// Chooses where the camera looks: at all that happens if figures stay big enough, else wherever the actors are.
// No DOM, and no state: the caller keeps the camera.

import { placedObjects } from "../engine/objects.ts";
import type { Run } from "../engine/run.ts";
import { isFollowed, isStaged } from "../engine/stage.ts";
import type { LiveActor, RunState } from "../engine/state.ts";
import { everyAction } from "../engine/task.ts";
import type { Features } from "../features/types.ts";
import type { Scene } from "../format/scene.ts";
import { type Box, boxCentre, emptyBox, growBox, isEmptyBox, joinBox } from "../math/box.ts";
import { clamp, lerp } from "../math/scalar.ts";
import { between } from "../math/vec.ts";
import { FIGURE_HEIGHT } from "../rig/stature.ts";
import { type Camera, easing, fitCamera, type Size } from "./camera.ts";

/** Room for an outstretched arm on each side of an actor, and for a head and a hat above its neck. */
const ELBOW_ROOM = 420;
const HEAD_ROOM = 230;
/** Whoever falls further than this below the layout has left the scene. */
const DEEPEST_FALL = 1500;
/** A figure's height: at most a fraction of the picture's, and at least a fraction of it or so many pixels. */
const LARGEST_FRACTION = 0.62;
const SMALLEST_FRACTION = 0.24;
const SMALLEST_PIXELS = 76;
/** Props can make things happen far from any actor, so figures may be this much smaller to show them all. */
const PROPS_ALLOWANCE = 0.55;
const MARGIN_FRACTION = 0.09;
const BUBBLE_PIXELS = 64;

export interface Framing {
  /** Around the objects and everywhere that the actors go. */
  extent: Box;
  /** Whether to keep room overhead for bubbles. */
  speaks: boolean;
  /** Nothing below this is followed. */
  floor: number;
  /** Set for a scene that needs `features.staging`. */
  stagedWith?: Features;
}

/** The code that draws a scene's labels, captions and messages, if it has any and that has loaded. */
export function stagingOf(
  { features, scene }: Pick<Run, "features" | "scene">,
): Features["staging"]["loaded"] {
  return isStaged(features, scene) ? features.staging.loaded : undefined;
}

function makeRoom(box: Box, { figure: { proportions } }: LiveActor, x: number, y: number): void {
  const neck = proportions.torso_length + proportions.upper_leg_length + proportions.lower_leg_length;
  growBox(growBox(box, x - ELBOW_ROOM, y - neck - HEAD_ROOM), x + ELBOW_ROOM, y);
}

/** From the authored layout and paths. A survey's `extent` adds what only playing shows, such as a throw. */
export function planFraming(
  { features, scene, state }: Pick<Run, "features" | "scene" | "state">,
  surveyed = emptyBox(),
): Framing {
  const extent = emptyBox();
  const speaks = state.actors.some(({ source }) => source.say) ||
    everyAction(scene).some(({ type }) => features.actions[type].speech);
  // What starts hidden has no room kept for it, unless an action may show it.
  const named = new Set(everyAction(scene).map((action) => "target" in action && action.target));
  const hidden = new Set(
    scene.objects.filter(({ id, visible }) => visible === false && !named.has(id)).map(({ id }) => id),
  );
  for (const { id, feature, box } of placedObjects(state)) {
    if (feature.traits.visible && !hidden.has(id) && box.right > box.left) joinBox(extent, box);
  }
  for (const actor of state.actors.filter(({ id }) => !hidden.has(id))) {
    const { x, y, actions = [] } = actor.source;
    makeRoom(extent, actor, x, y);
    for (const action of actions) {
      const to = features.actions[action.type].destination?.(action);
      if (to) makeRoom(extent, actor, to.x ?? state.byId.get(to.target ?? "")?.x ?? x, to.y ?? y);
    }
  }
  if (isEmptyBox(extent)) growBox(growBox(extent, -ELBOW_ROOM, -FIGURE_HEIGHT), ELBOW_ROOM, 0);
  if (scene.ground !== false) extent.bottom = Math.max(extent.bottom, 0);
  const floor = extent.bottom + DEEPEST_FALL;
  if (surveyed.bottom < floor) joinBox(extent, surveyed);
  return { extent, speaks, floor, stagedWith: isStaged(features, scene) ? features : undefined };
}

function actorsBox({ actors }: RunState, { floor }: Framing): Box {
  const box = emptyBox();
  for (const actor of actors) {
    if (actor.y < floor && isFollowed(actor)) makeRoom(box, actor, actor.x, actor.y);
  }
  return box;
}

/** The centre nearest to `wanted` of a span that stays within low…high, or holds it if it is longer. */
function within(wanted: number, half: number, low: number, high: number): number {
  return clamp(wanted, Math.min(low + half, high - half), Math.max(low + half, high - half));
}

/** Where the camera would like to be at this tick. */
export function aimCamera(scene: Scene, state: RunState, framing: Framing, size: Size, alpha = 1): Camera {
  const features = framing.stagedWith;
  const usual = (room: Size): Camera => aimAtActors(scene, state, framing, room);
  return features?.staging.loaded?.aim({ features, scene, state }, size, alpha, usual) ?? usual(size);
}

function aimAtActors({ view }: Scene, state: RunState, framing: Framing, size: Size): Camera {
  if (view) {
    return fitCamera(
      { left: view.x, top: view.y, right: view.x + view.width, bottom: view.y + view.height },
      size,
    );
  }
  const below = size.height * MARGIN_FRACTION;
  const above = below + (framing.speaks ? Math.min(BUBBLE_PIXELS, size.height / 4) : 0);
  const inner = { width: size.width * (1 - MARGIN_FRACTION / 2), height: size.height - above - below };
  const actors = actorsBox(state, framing);
  const whole = joinBox({ ...framing.extent }, actors);
  const subject = isEmptyBox(actors) ? whole : actors;

  const decent = Math.max(SMALLEST_PIXELS, size.height * SMALLEST_FRACTION) / FIGURE_HEIGHT *
    (state.movables.length ? PROPS_ALLOWANCE : 1);
  const closest = Math.min(fitCamera(subject, inner).zoom, size.height * LARGEST_FRACTION / FIGURE_HEIGHT);
  const zoom = Math.min(closest, Math.max(decent, fitCamera(whole, inner).zoom));

  const across = inner.width / zoom / 2;
  const down = inner.height / zoom / 2;
  const centre = boxCentre(subject);
  const middle = boxCentre(whole).x;
  const leeway = Math.max(0, (whole.right - whole.left) / 2 - across);
  // Spare height goes mostly to the sky.
  const lowest = whole.bottom - down + Math.max(0, 2 * down - (whole.bottom - whole.top)) / 4;
  const y = Math.min(lowest, Math.max(centre.y, whole.top + down));
  return { x: clamp(centre.x, middle - leeway, middle + leeway), y: y - (above - below) / 2 / zoom, zoom };
}

/** Glides towards `goal`, but never lags so far that an actor is lost. Returns `goal` itself on arriving. */
export function easeCamera(
  from: Camera,
  goal: Camera,
  seconds: number,
  state: RunState,
  framing: Framing,
  size: Size,
): Camera {
  // The camera of a script or of a `camera` action does its own easing.
  if (state.stage.takes.length || state.stage.cues.length) return goal;
  const pixelsLeft = (Math.abs(goal.x - from.x) + Math.abs(goal.y - from.y)) * goal.zoom +
    Math.abs(goal.zoom / from.zoom - 1) * size.width;
  if (!(pixelsLeft > 0.2)) return goal;
  const fraction = easing(seconds);
  const actors = actorsBox(state, framing);
  const eased = { ...between(from, goal, fraction), zoom: lerp(from.zoom, goal.zoom, fraction) };
  if (isEmptyBox(actors)) return eased;
  const zoom = Math.min(eased.zoom, Math.max(goal.zoom, fitCamera(actors, size).zoom));
  return {
    x: within(eased.x, size.width / zoom / 2, actors.left, actors.right),
    y: within(eased.y, size.height / zoom / 2, actors.top, actors.bottom),
    zoom,
  };
}
