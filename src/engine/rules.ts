// Offers what happened to the rules, and fires those that match.

import type { Action } from "../format/action.ts";
import type { Rule } from "../format/scene.ts";
import { refreshAspects } from "./actor.ts";
import type { TickContext } from "./context.ts";
import type { TriggerDetail } from "./events.ts";
import { react } from "./reactions.ts";
import { detailKey, type TriggerEvent, triggerKey } from "./rule-book.ts";
import type { LiveActor } from "./state.ts";
import { createTask, REACTIVE, runningTask } from "./task.ts";

/** More actions than this from rules at one moment are dropped. */
const MOST_ACTIONS_AT_ONCE = 50_000;

function describe({ state }: TickContext, { type, source, target, detail }: TriggerEvent): TriggerDetail {
  const running = source?.type === "actor" ? runningTask(source)?.action : null;
  return {
    type,
    source: source?.id ?? null,
    target: target?.id ?? null,
    position: source ? { x: source.x, y: source.y } : null,
    tick: state.tick,
    action: typeof detail === "object" ? detail : running ?? null,
  };
}

function warnOfRunaway({ state, report }: TickContext, rule: Rule): void {
  if (state.warnedOfRunaway) return;
  state.warnedOfRunaway = true;
  const message = `The rule "${rule.id}" gives actions faster than they can be done, so some are dropped.`;
  report({ kind: "warning", detail: { message, tick: state.tick } });
}

function fire(context: TickContext, rule: Rule, event: TriggerEvent): void {
  const { features, state } = context;
  if (rule.trigger.params?.once && state.firedAt.has(rule.id)) return;
  state.firedAt.set(rule.id, state.tick);
  const trigger = describe(context, event);
  context.report({ kind: "rule_fired", detail: { rule: rule.id, trigger, tick: state.tick } });

  const isForStage = ({ type }: Action): boolean => features.actions[type].doer === "stage";
  const steps = rule.in_turn
    ? rule.actions
    : rule.actions.filter(isForStage).map((step) => ({ ...step, together: true }));
  if (steps.length && !features.script.loaded!.runner.start(context, rule.id, steps, event.source)) {
    warnOfRunaway(context, rule);
  }

  const byActor = new Map<LiveActor, Action[]>();
  for (const action of rule.in_turn ? [] : rule.actions) {
    if (isForStage(action)) continue;
    const actor = action.actor === undefined ? event.source : state.byId.get(action.actor);
    if (actor?.type !== "actor") {
      if (action.actor === undefined) {
        features.actions[action.type].withoutActor?.(context, action, event.source);
      }
    } else if (byActor.has(actor)) byActor.get(actor)?.push(action);
    else byActor.set(actor, [action]);
  }
  for (const [actor, actions] of byActor) {
    const tasks = actions.map((action) => createTask(features, action, REACTIVE, state.tick));
    if (!react(context, actor, tasks)) warnOfRunaway(context, rule);
    refreshAspects(features, actor);
  }
}

/** Works through `triggered`, which grows as rules cause more, and leaves it empty. */
export function fireRules(context: TickContext, triggered: TriggerEvent[]): void {
  if (!triggered.length) return;
  const { book, features } = context;
  const uncaused = triggered.length;
  const handled = new Set<string>();
  let actions = 0;
  for (const [place, event] of triggered.entries()) {
    const { type, source, target } = event;
    const { hasOwnEvent, isSymmetric } = features.triggers[type];
    if (!hasOwnEvent) context.report({ kind: "trigger", detail: describe(context, event) });
    if (!book.hears(type) || actions > MOST_ACTIONS_AT_ONCE) continue;

    // An event that rules caused is skipped if the same one has been handled already, so rules cannot loop.
    const key = triggerKey(type, source?.id, `${detailKey(event)}`);
    if (place >= uncaused && handled.has(key)) continue;
    handled.add(key);

    const matches = new Map(book.matching(event).map((rule) => [rule, event]));
    if (isSymmetric) {
      const reversed = { type, source: target, target: source };
      for (const rule of book.matching(reversed)) if (!matches.has(rule)) matches.set(rule, reversed);
    }
    for (const [rule, cause] of matches) {
      actions += rule.actions.length + 1;
      if (actions > MOST_ACTIONS_AT_ONCE) {
        warnOfRunaway(context, rule);
        break;
      }
      fire(context, rule, cause);
    }
  }
  triggered.length = 0;
}
