// Removes and renames a scene's objects, together with the actions, rules and arrows that name them.

import { everyAction } from "../../engine/task.ts";
import { FEATURES } from "../../features/index.ts";
import { actionFeature } from "../../features/lookup.ts";
import type { Action } from "../../format/action.ts";
import type { Rule, RuleAction, Scene, SceneObject } from "../../format/scene.ts";
import { mapShared, patched, unlessEmpty } from "../shared/immutable.ts";
import { dropUnwornFigures, findObject, mapObjects, type NameFault } from "./scene-edits.ts";

/** The keys of an action that hold an object's id. */
function idKeys({ type }: Action): string[] {
  const fields = FEATURES.fields.actions[type];
  return ["actor", ...Object.keys(fields).filter((key) => fields[key].kind === "reference")];
}

function idsIn(action: Action): string[] {
  return idKeys(action).map((key): unknown => Reflect.get(action, key)).filter((id) =>
    typeof id === "string"
  );
}

/** The keys of an object that name one of some others, and that it cannot do without. */
function keysNaming(object: SceneObject, ids: ReadonlySet<unknown>): string[] {
  const fields = FEATURES.fields.objects[object.type];
  return Object.keys(fields).filter((key) =>
    fields[key].kind === "reference" && fields[key].required && ids.has(Reflect.get(object, key))
  );
}

/** Every id that a rule names. */
export function namedBy({ trigger, actions }: Rule): string[] {
  return [trigger.source, trigger.target, ...actions.flatMap(idsIn)].filter((id) => id !== undefined);
}

/** Removes objects, and the arrows and actions that name them. A rule goes only if its trigger names one, or nothing is left of it. */
export function removeObjects(scene: Scene, ids: readonly string[]): Scene {
  const gone = new Set<string | undefined>(ids);
  for (const object of scene.objects) if (keysNaming(object, gone).length) gone.add(object.id);
  const kept = scene.objects.filter(({ id }) => !gone.has(id));
  if (kept.length === scene.objects.length) return scene;
  const prune = <Item extends Action>(actions?: Item[]): Item[] | undefined =>
    unlessEmpty(
      actions?.flatMap((action) => {
        // A line is still worth saying when whoever it was said to has gone.
        const isAddressed = gone.has(actionFeature(action).speech?.(action).to);
        const pruned = isAddressed ? patched(action, { to: undefined }) : action;
        return idsIn(pruned).some((id) => gone.has(id)) ? [] : pruned;
      }),
    );
  const objects = kept.map((object) =>
    object.type === "actor"
      ? patched(object, {
        actions: prune(object.actions),
        ...gone.has(object.holding) && { holding: undefined },
      })
      : object
  );
  const rules = scene.rules?.flatMap((rule) => {
    const actions = prune(rule.actions) ?? [];
    const isOrphaned = gone.has(rule.trigger.source) || gone.has(rule.trigger.target) ||
      !actions.length && rule.actions.length;
    return isOrphaned ? [] : patched(rule, { actions });
  });
  return dropUnwornFigures(
    scene,
    patched({ ...scene, objects }, { rules: unlessEmpty(rules), script: prune(scene.script) }),
  );
}

/** What went with some objects, besides their own queues: whole rules, and single actions elsewhere. */
export function lossesBetween(before: Scene, after: Scene): { rules: Rule[]; actions: number } {
  const stays = <Item extends { id: string }>(list: Item[] = []): (item: Item) => boolean => {
    const ids = new Set(list.map(({ id }) => id));
    return ({ id }) => ids.has(id);
  };
  const ruleStays = stays(after.rules);
  const survivors = {
    ...before,
    objects: before.objects.filter(stays(after.objects)),
    rules: before.rules?.filter(ruleStays),
  };
  return {
    rules: before.rules?.filter((rule) => !ruleStays(rule)) ?? [],
    actions: everyAction(survivors).length - everyAction(after).length,
  };
}

/** Why an object cannot take this id, if it cannot. */
export function idFault(scene: Scene, from: string, to: string): NameFault | undefined {
  if (!to.trim() || to === "*" || to === "-1") return "unusable";
  return to !== from && findObject(scene, to) ? "taken" : undefined;
}

/** Changes an id everywhere that it is named. */
export function renameObject(scene: Scene, from: string, to: string): Scene {
  if (from === to || idFault(scene, from, to)) return scene;
  const swap = (id: string | undefined): string | undefined => id === from ? to : id;
  const inAction = (action: RuleAction): RuleAction =>
    patched(
      action,
      Object.fromEntries(
        idKeys(action).filter((key) => Reflect.get(action, key) === from).map((key) => [key, to]),
      ),
    );
  const renamed = mapObjects(scene, (object) => {
    const actions = object.type === "actor" && object.actions
      ? mapShared(object.actions, inAction)
      : undefined;
    const ends = Object.fromEntries(keysNaming(object, new Set([from])).map((key) => [key, to]));
    const holding = object.type === "actor" ? swap(object.holding) : undefined;
    return patched(object, { id: swap(object.id), ...ends, actions, holding });
  });
  const rules = scene.rules?.map((rule) =>
    patched(rule, {
      trigger: patched(rule.trigger, {
        source: swap(rule.trigger.source),
        target: swap(rule.trigger.target),
      }),
      actions: mapShared(rule.actions, inAction),
    })
  );
  return patched(renamed, { rules, script: scene.script && mapShared(scene.script, inAction) });
}
