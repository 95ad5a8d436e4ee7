// A thing that is moved in mid-run takes its starting place along. This keeps that place out of the ground.

import { rebase } from "../../engine/edit-run.ts";
import { placedBox } from "../../engine/placement.ts";
import { placementOf } from "../../features/lookup.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import { groundBelow } from "../../world/routes.ts";
import { findObject, mapObjects } from "./scene-edits.ts";
import { Session } from "./session.ts";
import { movedBy } from "./transform.ts";

/** Nearer than this to the level that it started at, a thing has not left it. */
const SAME_LEVEL = 1;

/** How far below its position an object's lowest point is, as authored. */
function depthOf(object: SceneObject): number {
  return object.type === "actor" ? 0 : placedBox(placementOf(object)).bottom - object.y;
}

/** The scene of a move under way, with each selected thing starting no lower than the floor under its former start. */
export function withStartsAboveGround({ run, scene, settledScene, selection }: Session): Scene {
  return mapObjects(scene, (object) => {
    const live = selection.includes(object.id) ? run.state.byId.get(object.id) : undefined;
    const former = live && findObject(settledScene, object.id);
    const startY = live && (live.type === "actor" ? object.y : live.placement.rest.y);
    if (!live || !former || Math.abs(live.y - startY!) < SAME_LEVEL) return object;
    const depth = depthOf(object);
    const floor = groundBelow(run, { x: object.x, y: Math.min(former.y, object.y) + depth - SAME_LEVEL });
    if (floor === undefined || object.y + depth <= floor) return object;
    const lifted = movedBy(object, { x: 0, y: floor - depth - object.y });
    rebase(run, lifted);
    return lifted;
  });
}
