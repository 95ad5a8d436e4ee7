// Edits of a scene's rules. A rule is valid after every one of them, so it can be saved or played half built.

import type { Rule, Scene, SceneObject, Trigger, TriggerType } from "../../format/scene.ts";
import { findObject, freeName, mapShared, patched, unlessEmpty } from "./scene-edits.ts";

export type ObjectFilter = (object: SceneObject) => boolean;

interface TriggerShape {
  /** What can stand in each place. Absent: the trigger has no such place. */
  source?: ObjectFilter;
  target?: ObjectFilter;
  /** Its own param, and the value that a new rule starts with. */
  params?: Trigger["params"];
}

export const isActor = ({ type }: SceneObject): boolean => type === "actor";
const isArea: ObjectFilter = ({ type }) => type === "area";
const isSolid: ObjectFilter = ({ type }) => type !== "area";
const isMover: ObjectFilter = (object) =>
  object.type === "actor" || (object.type === "prop" && !object.frozen);

export const TRIGGER_SHAPES: Record<TriggerType, TriggerShape> = {
  entered_area: { source: isMover, target: isArea },
  exited_area: { source: isMover, target: isArea },
  stay_in_area: { source: isMover, target: isArea, params: { seconds: 2 } },
  collided: { source: isSolid, target: isSolid },
  action_finished: { source: isActor, params: { action: undefined } },
  queue_finished: { source: isActor },
  clicked: { source: isSolid },
  timer: { params: { seconds: 2 } },
  signal: { params: { signal: undefined } },
};

/** A first rule that makes sense for what is selected: someone enters an area, and someone says `text`. */
export function suggestRule(scene: Scene, selection: readonly string[], text: string): Rule {
  const selected = scene.objects.filter(({ id }) => selection.includes(id));
  const prefer = (filter: ObjectFilter): string | undefined =>
    (selected.find(filter) ?? scene.objects.findLast(filter))?.id;
  const target = prefer(isArea);
  const source = (selected.find(isMover) ?? scene.objects.find(isActor))?.id;
  const actor = isActor(findObject(scene, source) ?? scene.objects[0]) ? source : prefer(isActor);
  return {
    id: freeName("rule1", (id) => scene.rules?.some((rule) => rule.id === id) ?? false),
    trigger: patched<Trigger>({ type: target ? "entered_area" : "clicked" }, { source, target }),
    actions: [patched({ type: "speak" as const, text }, { actor })],
  };
}

export function addRule(scene: Scene, rule: Rule): Scene {
  return { ...scene, rules: [...scene.rules ?? [], rule] };
}

export function removeRule(scene: Scene, id: string): Scene {
  return patched(scene, { rules: unlessEmpty(scene.rules?.filter((rule) => rule.id !== id)) });
}

export function editRule(scene: Scene, id: string, change: (rule: Rule) => Rule): Scene {
  return patched(scene, {
    rules: scene.rules && mapShared(scene.rules, (rule) => rule.id === id ? change(rule) : rule),
  });
}

export function withParams(trigger: Trigger, changes: NonNullable<Trigger["params"]>): Trigger {
  const params = patched(trigger.params ?? {}, changes);
  return patched(trigger, { params: Object.keys(params).length ? params : undefined });
}

/** A rule with another kind of trigger. It keeps the objects and params that still fit. */
export function retrigger(scene: Scene, rule: Rule, type: TriggerType): Rule {
  const shape = TRIGGER_SHAPES[type];
  const { params = {} } = rule.trigger;
  const fitting = (place: "source" | "target"): string | undefined => {
    const object = findObject(scene, rule.trigger[place]);
    return object && shape[place]?.(object) ? object.id : undefined;
  };
  const own = Object.entries(shape.params ?? {}).map((
    [key, first],
  ) => [key, params[key as "seconds"] ?? first]);
  const bare = patched<Trigger>({ type }, { source: fitting("source"), target: fitting("target") });
  const trigger = withParams(bare, { ...Object.fromEntries(own), once: params.once });
  // With no source, an action that names nobody would go to nobody.
  const fallback = shape.source ? undefined : rule.trigger.source ?? scene.objects.find(isActor)?.id;
  const actions = mapShared(rule.actions, (action) => patched(action, { actor: action.actor ?? fallback }));
  return patched(rule, { trigger, actions });
}
