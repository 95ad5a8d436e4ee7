// Edits of an actor's saved queue. Untouched actions stay the same objects, which is how a run under way
// tells them from edited ones.

import { comingActions } from "../../engine/queue.ts";
import type { LiveActor } from "../../engine/state.ts";
import { actionFeature } from "../../features/lookup.ts";
import type { Action } from "../../format/action.ts";
import type { Scene } from "../../format/scene.ts";
import { toSeconds } from "../../math/ticks.ts";
import { patched } from "../shared/immutable.ts";
import { tidy } from "../shared/snapping.ts";
import { actionPart } from "./parts.ts";
import { mapObjects } from "./scene-edits.ts";

export function editQueue(scene: Scene, id: string, change: (actions: Action[]) => Action[]): Scene {
  return mapObjects(scene, (object) => {
    if (object.id !== id || object.type !== "actor") return object;
    const actions = change(object.actions ?? []);
    if (actions === object.actions) return object;
    return actions.length ? { ...object, actions } : patched(object, { actions: undefined });
  });
}

/** Whether an actor will be lying down once all that is queued has been done. */
function willBeLying(actor: LiveActor): boolean {
  let lying = actor.state === "ragdoll";
  for (const { action } of comingActions(actor)) {
    // A walk that a fall cut short gets the actor up unseen; the director still shows a `recover`.
    lying = actionPart(action).leavesLying ?? lying;
  }
  return lying;
}

/** Adds an action as the director does at a tick: timed, so that a replay keeps the moment, and after a `recover` if need be. */
export function directActor(scene: Scene, actor: LiveActor, action: Action, tick: number): Scene {
  const added: Action[] = actionFeature(action).walks && willBeLying(actor)
    ? [{ type: "recover" }, action]
    : [action];
  const at = tidy(toSeconds(tick), 3);
  return editQueue(
    scene,
    actor.id,
    (actions) => [...actions, ...added.map((each) => at ? { ...each, at } : each)],
  );
}
