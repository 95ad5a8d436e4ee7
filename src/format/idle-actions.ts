// Warns of the actions in rules and scripts that nobody can do.

import type { Features } from "../features/types.ts";
import type { Action } from "./action.ts";
import { Reading, show } from "./reading.ts";
import type { Scene, Step, Trigger } from "./scene.ts";

/** Whether a rule's actions can go to its source. One that is left open may turn out to be an actor. */
export function sourceCanAct(
  { triggers }: Features,
  { type, source }: Trigger,
  typeOf: (id: string) => string | undefined,
): boolean {
  return !!triggers[type].source && (source === undefined || (typeOf(source) ?? "actor") === "actor");
}

export function needsActor({ actions }: Features, { type }: Action, isInTurn?: boolean): boolean {
  const { doer, withoutActor } = actions[type];
  return !(doer === "stage" || withoutActor || doer && isInTurn);
}

export function warnOfIdleActions(
  features: Features,
  { objects, rules = [], script = [] }: Scene,
  reading: Reading,
): void {
  const types = new Map(objects.map(({ id, type }) => [id, type]));
  const warn = (steps: Step[], isInTurn: boolean | undefined, path: string, cause: string): void =>
    steps.forEach((step, place) => {
      if (step.actor === undefined && needsActor(features, step, isInTurn)) {
        reading.warn(`is skipped: ${cause}`, `${path}[${place}]`);
      }
    });
  warn(script, true, "script", "a step needs an actor");
  for (const [index, { trigger, actions, in_turn }] of rules.entries()) {
    if (sourceCanAct(features, trigger, (id) => types.get(id))) continue;
    const type = types.get(trigger.source ?? "");
    const cause = type
      ? `it needs an actor, since the ${type} ${show(trigger.source)} cannot act`
      : `a ${trigger.type}'s action needs an actor`;
    warn(actions, in_turn, `rules[${index}].actions`, cause);
  }
}
