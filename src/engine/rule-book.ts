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

/** What a rule's params can ask of an event. */
export function detailKey({ detail }: TriggerEvent): string | number | undefined {
  return typeof detail === "object" ? detail.type : detail;
}

/** The rules for one type of event and pair of objects, by the detail that they wait for, or undefined for any. */
type ByDetail = Map<string | number | undefined, Entry[]>;

export class RuleBook {
  readonly #rules: Rule[];
  readonly #types = new Set<TriggerType>();
  readonly #entries = new Map<string, ByDetail>();

  constructor(features: Features, rules: Rule[] = []) {
    this.#rules = rules;
    for (const [order, rule] of rules.entries()) {
      const { type, source, target, params = {} } = rule.trigger;
      const key = triggerKey(type, source, target);
      const detail = features.triggers[type].awaits?.(params);
      const byDetail: ByDetail = this.#entries.get(key) ?? new Map();
      if (!byDetail.get(detail)?.push({ rule, order })) byDetail.set(detail, [{ rule, order }]);
      this.#entries.set(key, byDetail);
      this.#types.add(type);
    }
  }

  hears(type: TriggerType): boolean {
    return this.#types.has(type);
  }

  ofType(type: TriggerType): Rule[] {
    return this.#rules.filter(({ trigger }) => trigger.type === type);
  }

  /** The details awaited by the rules that name these two objects or leave them open. */
  awaitedDetails(type: TriggerType, source?: string, target?: string): (string | number | undefined)[] {
    return this.#naming(type, source, target).flatMap((byDetail) => [...byDetail.keys()]);
  }

  /** In the scene's order. */
  matching(event: TriggerEvent): Rule[] {
    const detail = detailKey(event);
    const found: Entry[] = [];
    for (const byDetail of this.#naming(event.type, event.source?.id, event.target?.id)) {
      for (const entry of byDetail.get(undefined) ?? []) found.push(entry);
      if (detail === undefined) continue;
      for (const entry of byDetail.get(detail) ?? []) found.push(entry);
    }
    return found.sort((a, b) => a.order - b.order).map(({ rule }) => rule);
  }

  #naming(type: TriggerType, source?: string, target?: string): ByDetail[] {
    const found: ByDetail[] = [];
    for (const from of source ? [source, ""] : [""]) {
      for (const to of target ? [target, ""] : [""]) {
        const byDetail = this.#entries.get(triggerKey(type, from, to));
        if (byDetail) found.push(byDetail);
      }
    }
    return found;
  }
}
