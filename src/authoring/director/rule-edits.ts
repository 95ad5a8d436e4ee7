// Edits of a scene's rules. A rule is valid after every one of them, so it can be saved or played half built.

import { isLoose } from "../../engine/objects.ts";
import { FEATURES } from "../../features/index.ts";
import { traitsOf } from "../../features/lookup.ts";
import type { Traits } from "../../features/types.ts";
import { needsActor, sourceCanAct } from "../../format/idle-actions.ts";
import type { Rule, RuleAction, Scene, SceneObject, Trigger, TriggerType } from "../../format/scene.ts";
import { mapShared, patched, unlessEmpty } from "../shared/immutable.ts";
import { findObject, freeName } from "./scene-edits.ts";

export type ObjectFilter = (object: SceneObject) => boolean;

function having(trait: keyof Traits): ObjectFilter {
  return (object) => trait === "movable" ? isLoose(traitsOf(object), object) : !!traitsOf(object)[trait];
}

export const isActor = having("acts");

/** What the builder offers for a trigger's source or target. Undefined if it has no such place. */
export function candidatesFor(type: TriggerType, place: "source" | "target"): ObjectFilter | undefined {
  const { [place]: trait, words } = FEATURES.triggers[type];
  return !trait || place === "source" && words.hidesSource
    ? undefined
    : having(trait === "any" ? "visible" : trait);
}

/** A first rule that makes sense for what is selected: someone enters an area, and someone says `text`. */
export function suggestRule(scene: Scene, selection: readonly string[], text: string): Rule {
  const selected = scene.objects.filter(({ id }) => selection.includes(id));
  const prefer = (filter: ObjectFilter): string | undefined =>
    (selected.find(filter) ?? scene.objects.findLast(filter))?.id;
  const target = prefer(having("sensor"));
  const source = (selected.find(having("movable")) ?? scene.objects.find(isActor))?.id;
  const actor = isActor(findObject(scene, source) ?? scene.objects[0]) ? source : prefer(isActor);
  return {
    id: freeName("rule1", (id) => scene.rules?.some((rule) => rule.id === id) ?? false),
    trigger: patched<Trigger>({ type: target ? "entered_area" : "clicked" }, { source, target }),
    in_turn: true,
    actions: [patched({ type: "speak" as const, text }, { actor })],
  };
}

export function addRule(scene: Scene, rule: Rule): Scene {
  return { ...scene, rules: [...scene.rules ?? [], rule] };
}

export function removeRule(scene: Scene, id: string): Scene {
  return patched(scene, { rules: unlessEmpty(scene.rules?.filter((rule) => rule.id !== id)) });
}

/** Gives the actions that would go to nobody, as the source is a prop or there is none, to the former source or the first actor. */
function withActors(scene: Scene, rule: Rule, former: Rule): Rule {
  const hasSource = candidatesFor(rule.trigger.type, "source") &&
    sourceCanAct(FEATURES, rule.trigger, (id) => findObject(scene, id)?.type);
  const actors = scene.objects.filter(isActor);
  const actor = (actors.find(({ id }) => id === former.trigger.source) ?? actors[0])?.id;
  const cast = (action: RuleAction): RuleAction =>
    action.actor === undefined && needsActor(FEATURES, action, rule.in_turn)
      ? patched(action, { actor })
      : action;
  return hasSource ? rule : patched(rule, { actions: mapShared(rule.actions, cast) });
}

export function editRule(scene: Scene, id: string, change: (rule: Rule) => Rule): Scene {
  return patched(scene, {
    rules: scene.rules &&
      mapShared(scene.rules, (rule) => rule.id === id ? withActors(scene, change(rule), rule) : rule),
  });
}

export function withParams(trigger: Trigger, changes: NonNullable<Trigger["params"]>): Trigger {
  const params = patched(trigger.params ?? {}, changes);
  return patched(trigger, { params: Object.keys(params).length ? params : undefined });
}

/** A rule with another kind of trigger. It keeps the objects and params that still fit. */
export function retrigger(scene: Scene, rule: Rule, type: TriggerType): Rule {
  const { params = {} } = rule.trigger;
  const fitting = (place: "source" | "target"): string | undefined => {
    const object = findObject(scene, rule.trigger[place]);
    return object && candidatesFor(type, place)?.(object) ? object.id : undefined;
  };
  const own = Object.entries(FEATURES.triggers[type].words.params ?? {}).map((
    [key, first],
  ) => [key, params[key as "seconds"] ?? first]);
  const bare = patched<Trigger>({ type }, { source: fitting("source"), target: fitting("target") });
  const trigger = withParams(bare, { ...Object.fromEntries(own), once: params.once });
  return withActors(scene, patched(rule, { trigger }), rule);
}
