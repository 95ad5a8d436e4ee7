// How the open steps of one actor in a script share its body.

import { isBlocking, isOver } from "../../engine/scripts.ts";
import type { OpenStep, ScriptRun } from "../../engine/state.ts";
import type { Action } from "../../format/action.ts";
import type { Channel, Features } from "../types.ts";

/** Good for one pass over the open steps, in order. */
export class ChannelClaims {
  readonly #features: Features;
  readonly #script: ScriptRun;
  /** By actor: its open steps other than speech. */
  readonly #silent = new Map<string | null, OpenStep[]>();
  /** By channel and actor: the blocking steps so far that have it or wait for it. */
  readonly #claims = new Map<string, OpenStep[]>();

  constructor(features: Features, script: ScriptRun) {
    this.#features = features;
    this.#script = script;
    for (const step of script.open) {
      if (!features.actions[script.steps[step.index].type].speech) append(this.#silent, step.actor, step);
    }
  }

  /** The action as it is played. Among other steps of its actor, one that can overlap them does. */
  actionOf(step: OpenStep): Action {
    if (step.task) return step.task.action;
    const action = this.#script.steps[step.index];
    const { fields, speech } = this.#features.actions[action.type];
    const overlaps = !speech && "overlap" in fields &&
      this.#silent.get(step.actor)!.findLast((other) => other !== step && !isOver(other));
    return overlaps ? { ...action, overlap: true } as Action : action;
  }

  /** Whether an earlier step of the same actor has, or is waiting for, a channel that this one needs. */
  mustWait(step: OpenStep): boolean {
    return this.#channelsOf(step).some((channel) =>
      this.#claims.get(`${channel} ${step.actor}`)?.findLast((earlier) => !isOver(earlier))
    );
  }

  /** Call it for each step, once it has had its chance to start. */
  claim(step: OpenStep): void {
    if (!isBlocking(this.#script, step) || isOver(step)) return;
    for (const channel of this.#channelsOf(step)) append(this.#claims, `${channel} ${step.actor}`, step);
  }

  #channelsOf(step: OpenStep): readonly Channel[] {
    if (step.actor === null) return [];
    const action = this.actionOf(step);
    return this.#features.actions[action.type].channels(action);
  }
}

function append<Key>(lists: Map<Key, OpenStep[]>, key: Key, step: OpenStep): void {
  if (!lists.get(key)?.push(step)) lists.set(key, [step]);
}
