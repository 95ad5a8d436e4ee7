// The marks that an actor has drawn on the page. One stays until a reset, or a seek to before it.

import type { LiveActor, RunState } from "../../engine/state.ts";
import type { Action } from "../../format/action.ts";
import type { AnnotateAction } from "../actions/annotate/action.ts";
import type { Aspect } from "../types.ts";

export interface Mark {
  action: AnnotateAction;
  since: number;
}

export const marks: Aspect<{ live: { marks: Mark[] } }> = { create: () => ({ marks: [] }) };

/** Everyone's, oldest first. */
export function marksOf({ actors }: RunState): Mark[] {
  return actors.flatMap((actor) => actor.marks).sort((a, b) => a.since - b.since);
}

/** Removes the marks of some actions, or all. */
export function removeMarks({ actors }: RunState, actions?: readonly Action[]): void {
  for (const actor of actors) {
    if (actor.marks.length) {
      actor.marks = actor.marks.filter(({ action }) => actions && !actions.includes(action));
    }
  }
}

/** A rule that fires again redraws its mark, and does not pile up copies. */
export function addMark(state: RunState, actor: LiveActor, action: AnnotateAction): void {
  removeMarks(state, [action]);
  actor.marks.push(Object.freeze({ action, since: state.tick }));
}
