// A scene's rules, indexed so that an event is checked only against the rules that could match it.

import type { Features } from "../features/types.ts";
import type { Action } from "../format/action.ts";
import type { Rule, TriggerType } from "../format/scene.ts";
import type { LiveObject } from "./state.ts";

/** Something that happened, which a rule may wait for. */
export interface TriggerEvent {
  type: TriggerType;
  source?: LiveObject;
  target?: LiveObject;
  /** The finished action, the signal's name, or the ticks of a timer or a stay. */
  detail?: Action | string | number;
}

interface Entry {
  rule: Rule;
  order: number;
}

export function triggerKey(type: TriggerType, source = "", target = ""): string {
  return `${type}\0${source}\0${target}`;
}

export class RuleBook {
  readonly #features: Features;
  readonly #rules: Rule[];
  readonly #types = new Set<TriggerType>();
  readonly #entries = new Map<string, Entry[]>();

  constructor(features: Features, rules: Rule[] = []) {
    this.#features = features;
    this.#rules = rules;
    for (const [order, rule] of rules.entries()) {
      const { type, source, target } = rule.trigger;
      const key = triggerKey(type, source, target);
      const entries = this.#entries.get(key) ?? [];
      entries.push({ rule, order });
      this.#entries.set(key, entries);
      this.#types.add(type);
    }
  }

  hears(type: TriggerType): boolean {
    return this.#types.has(type);
  }

  ofType(type: TriggerType): Rule[] {
    return this.#rules.filter(({ trigger }) => trigger.type === type);
  }

  /** The rules that name these two objects or leave them open, whatever their params, in the scene's order. */
  naming(type: TriggerType, source?: string, target?: string): Rule[] {
    if (!this.hears(type)) return [];
    const keys = [source, ""].flatMap((from) => [target, ""].map((to) => triggerKey(type, from, to)));
    return [...new Set(keys)].flatMap((key) => this.#entries.get(key) ?? [])
      .sort((a, b) => a.order - b.order).map(({ rule }) => rule);
  }

  matching({ type, source, target, detail }: TriggerEvent): Rule[] {
    const { matches } = this.#features.triggers[type];
    return this.naming(type, source?.id, target?.id).filter(({ trigger }) =>
      matches?.(trigger.params ?? {}, detail) ?? true
    );
  }
}
