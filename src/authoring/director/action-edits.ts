// New actions, and changes to one field of an action that keep the others consistent with it.

import type { Action } from "../../format/action.ts";
import { ACTION_FIELDS } from "../../format/scene-fields.ts";
import type { Vec } from "../../math/vec.ts";
import { tidy } from "../shared/snapping.ts";
import { patched } from "./scene-edits.ts";

const STRIDE = 1000;

/** An action that does something visible as it stands, for an actor at `feet`. `words` is what it would say. */
export function newAction(type: Action["type"], feet: Vec, facing: number, words: string): Action {
  const ahead = (distance: number): number => tidy(feet.x + facing * distance);
  const fields: Partial<Record<Action["type"], object>> = {
    walk_to: { x: ahead(STRIDE) },
    speak: { text: words },
    gesture: { name: "wave" },
    point_at: { x: ahead(STRIDE), y: tidy(feet.y - STRIDE) },
    annotate: { selector: "h1" },
    face: { direction: facing > 0 ? "left" : "right" },
    wait: { seconds: 1 },
    signal: { name: "go" },
  };
  return { type, ...fields[type] } as Action;
}

/** Fields that say the same thing in different ways. Giving one way clears the others. */
const ALTERNATIVES = [
  [["x", "y", "direction"], ["target"], ["selector"]],
  [["seconds"], ["until", "on"]],
];

/** Whether an action has what its type needs, so that a reader would have nothing to say about it. */
function isComplete(action: Action): boolean {
  const fields = Object.entries(ACTION_FIELDS[action.type]);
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
  const cleared = ALTERNATIVES.flatMap((ways) =>
    ways.some(isGiven) ? ways.filter((way) => !isGiven(way)).flat() : []
  );
  const changed = patched(action, {
    ...Object.fromEntries(cleared.map((key) => [key, undefined])),
    ...changes,
  });
  return isComplete(changed) ? changed : { ...fallback, ...changed };
}
