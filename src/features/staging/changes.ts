// Changes an object during a run. The scene stays as it was written.

import { shiftMotion } from "../../animation/motion.ts";
import { measureActor } from "../../engine/actor.ts";
import type { Behaviour, TickContext } from "../../engine/context.ts";
import { createPlaced } from "../../engine/objects.ts";
import { placedBox } from "../../engine/placement.ts";
import { type Changes, isHidden } from "../../engine/stage.ts";
import type { LiveObject, LivePlaced } from "../../engine/state.ts";
import { whenTimeIsUp } from "../../engine/task.ts";
import type { PlacedObject } from "../../format/scene.ts";
import type { Vec } from "../../math/vec.ts";
import { POP_TICKS } from "../../render/draw-scene.ts";
import { copyBody } from "../../rig/body.ts";

/** Objects that can be searched and copied for a unit of the budget. */
const COPIED_A_UNIT = 1000;

function replace({ state, budget }: TickContext, object: LivePlaced): void {
  const { objects, byId, movables } = state;
  const old = byId.get(object.id) as LivePlaced;
  budget.spend(Math.floor(objects.length / COPIED_A_UNIT));
  byId.set(object.id, object);
  state.objects = objects.with(objects.indexOf(old), object);
  if (old.feature.traits.movable) state.movables = movables.with(movables.indexOf(old), object);
}

/** The world goes over every object. */
function syncWorld({ state, world, budget }: TickContext): void {
  if (world) budget.spend(state.objects.length);
  world?.sync();
}

export function changeObject(
  context: TickContext,
  object: LiveObject,
  changes: Changes,
): void {
  const { features, state } = context;
  const { id, feature: { traits } } = object;
  const source = Object.freeze({ ...object.source, ...changes });
  state.stage.changes.set(id, { ...state.stage.changes.get(id), ...changes });
  if (traits.movable) object.source = source;
  else replace(context, createPlaced(features, source as PlacedObject));
  if (traits.solid) syncWorld(context);
}

export function setVisible(context: TickContext, object: LiveObject, visible: boolean): void {
  if (isHidden(object) !== visible) return;
  context.state.stage.toggledAt.set(object.id, context.state.tick);
  changeObject(context, object, { visible });
}

/** The behaviour of an action that shows or hides its target. */
export function toggling(visible: boolean): Behaviour<{ target?: string }> {
  return {
    begin(context, _actor, { target = "" }, task) {
      const object = context.state.byId.get(target);
      if (!object) return "blocked";
      setVisible(context, object, visible);
      task.ticks = POP_TICKS;
    },
    step: whenTimeIsUp,
  };
}

/** Puts an object somewhere else at once. */
export function moveObject(context: TickContext, object: LiveObject, { x, y }: Vec): void {
  if (!object.feature.traits.movable) return changeObject(context, object, { x, y });
  if (object.type === "actor") {
    shiftMotion(object.motion, x - object.x, y - object.y);
    copyBody(object.motion.body, object.previous);
    measureActor(Object.assign(object, { x, y }));
  } else {
    // As a new object, so that the world gives it a new body.
    const spot = { x, y, angle: object.angle };
    replace(context, { ...object, ...spot, previous: spot, box: placedBox(object.placement, spot) });
  }
  syncWorld(context);
}
