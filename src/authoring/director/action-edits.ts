// New actions, and changes to one field of an action that keep the others consistent with it.

import type { Localize, Stance } from "../../features/director-types.ts";
import { FEATURES } from "../../features/index.ts";
import type { Action } from "../../format/action.ts";
import { patched } from "../shared/immutable.ts";
import { actionPart } from "./parts.ts";

/** An action that does something visible as it stands. */
export function newAction(type: Action["type"], stance: Stance, localize: Localize): Action {
  return { type, ...actionPart({ type }).create?.(stance, localize) } as Action;
}

/** Fields that say the same thing in different ways. Giving one way clears the others. */
const ALTERNATIVES = [
  [["x", "y", "direction"], ["target"], ["selector"]],
  [["seconds"], ["until", "on"]],
];

/** Whether an action has what its type needs, so that a reader would have nothing to say about it. */
function isComplete(action: Action): boolean {
  const fields = Object.entries(FEATURES.fields.actions[action.type]);
  const needed = fields.filter(([, field]) => field.needed);
  return fields.every(([key, field]) => !field.required || key in action) &&
    (!needed.length || needed.some(([key]) => key in action));
}

/** Changes some fields. If that would leave nothing to act on, the `fallback` action supplies it. */
export function changeAction<Changed extends Action>(
  action: Changed,
  changes: object,
  fallback: Action,
): Changed {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined).map(([key]) => key);
  const isGiven = (way: string[]): boolean => way.some((key) => given.includes(key));
  const cleared = (actionPart(action).aim === "object" ? [] : ALTERNATIVES).flatMap((ways) =>
    ways.some(isGiven) ? ways.filter((way) => !isGiven(way)).flat() : []
  );
  const changed = patched(action, {
    ...Object.fromEntries(cleared.map((key) => [key, undefined])),
    ...changes,
  });
  return isComplete(changed) ? changed : { ...fallback, ...changed };
}
