// A scene's rules, indexed so that an event meets only the rules that could match it.

import type { Action } from "../format/action.ts";
import type { Rule, TriggerType } from "../format/scene.ts";
import { toTicks } from "../math/ticks.ts";
import type { LiveObject } from "./state.ts";

/** Something that happened, for the rules to hear. */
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

/** The ticks that a timer or a stay lasts. */
export function ruleTicks({ trigger }: Rule): number {
  return Math.max(1, toTicks(trigger.params?.seconds ?? 0));
}

function paramsMatch(rule: Rule, { type, detail }: TriggerEvent): boolean {
  const { action, signal } = rule.trigger.params ?? {};
  if (typeof detail === "number") return detail === ruleTicks(rule);
  if (typeof detail === "object") return !action || action === detail.type;
  return type !== "signal" || !signal || signal === "*" || signal === detail;
}

export class RuleBook {
  /** The ticks at which timers fire. */
  readonly timers = new Set<number>();
  /** The lengths of the stays that rules wait for. */
  readonly stays = new Set<number>();
  readonly lastTimer: number = 0;
  readonly #types = new Set<TriggerType>();
  readonly #entries = new Map<string, Entry[]>();

  constructor(rules: Rule[] = []) {
    for (const [order, rule] of rules.entries()) {
      const { type, source, target } = rule.trigger;
      const key = triggerKey(type, source, target);
      const entries = this.#entries.get(key) ?? [];
      entries.push({ rule, order });
      this.#entries.set(key, entries);
      this.#types.add(type);
      if (type === "stay_in_area") this.stays.add(ruleTicks(rule));
      if (type === "timer") {
        this.timers.add(ruleTicks(rule));
        this.lastTimer = Math.max(this.lastTimer, ruleTicks(rule));
      }
    }
  }

  hears(type: TriggerType): boolean {
    return this.#types.has(type);
  }

  /** The rules that name these two objects or leave them open, whatever their params, in the scene's order. */
  naming(type: TriggerType, source?: string, target?: string): Rule[] {
    if (!this.hears(type)) return [];
    const keys = [source, ""].flatMap((from) => [target, ""].map((to) => triggerKey(type, from, to)));
    return [...new Set(keys)].flatMap((key) => this.#entries.get(key) ?? [])
      .sort((a, b) => a.order - b.order).map(({ rule }) => rule);
  }

  matching(event: TriggerEvent): Rule[] {
    const { type, source, target } = event;
    return this.naming(type, source?.id, target?.id).filter((rule) => paramsMatch(rule, event));
  }
}
