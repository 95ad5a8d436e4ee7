// Edits of a scene's objects. Each returns a new scene that shares all it did not change, or the same
// scene if nothing changed. They know nothing of a run or of the view.

import { everyAction } from "../../engine/task.ts";
import { FEATURES } from "../../features/index.ts";
import { actionFeature } from "../../features/lookup.ts";
import type { Action } from "../../format/action.ts";
import { sameData } from "../../format/compare-scenes.ts";
import type { Figure } from "../../format/figure.ts";
import type { Rule, RuleAction, Scene, SceneObject } from "../../format/scene.ts";
import type { Vec } from "../../math/vec.ts";

/** A copy with some fields changed. `undefined` removes a field, which then has its default. */
export function patched<Value extends object>(value: Value, changes: object): Value {
  const entries = Object.entries(changes);
  if (entries.every(([key, next]) => sameData(value[key as keyof Value], next))) return value;
  const merged = Object.entries({ ...value, ...changes });
  return Object.fromEntries(merged.filter(([, field]) => field !== undefined)) as Value;
}

/** Like `map`, but gives back the same list if no item changed. */
export function mapShared<Item>(list: Item[], change: (item: Item, index: number) => Item): Item[] {
  const changed = list.map(change);
  return changed.some((item, index) => item !== list[index]) ? changed : list;
}

/** Files leave an empty list out. */
export function unlessEmpty<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}

/** `wanted`, or else the first of wanted2, wanted3, … that is free. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  if (!isTaken(wanted)) return wanted;
  const stem = wanted.replace(/\d+$/, "");
  let number = 2;
  while (isTaken(stem + number)) number++;
  return stem + number;
}

export function findObject(scene: Scene, id: string | undefined): SceneObject | undefined {
  return scene.objects.find((object) => object.id === id);
}

export function addObjects(scene: Scene, objects: SceneObject[]): Scene {
  return objects.length ? { ...scene, objects: [...scene.objects, ...objects] } : scene;
}

export function mapObjects(scene: Scene, change: (object: SceneObject) => SceneObject): Scene {
  const objects = mapShared(scene.objects, change);
  return objects === scene.objects ? scene : { ...scene, objects };
}

export function patchObjects(scene: Scene, ids: readonly string[], changes: object): Scene {
  const edited = mapObjects(scene, (object) => ids.includes(object.id) ? patched(object, changes) : object);
  return dropShedFigures(scene, edited);
}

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
  return dropShedFigures(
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
export function idTrouble(
  scene: Scene,
  from: string,
  to: string,
): "empty" | "taken" | "wildcard" | undefined {
  if (!to.trim()) return "empty";
  if (to === "*" || to === "-1") return "wildcard";
  return to !== from && findObject(scene, to) ? "taken" : undefined;
}

/** Changes an id everywhere that it is named. */
export function renameObject(scene: Scene, from: string, to: string): Scene {
  if (from === to || idTrouble(scene, from, to)) return scene;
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

/** Copies of some objects under new ids. An actor's copy walks the same route, moved along with it, with empty hands. */
export function copiesOf(scene: Scene, ids: readonly string[], shift: Vec): SceneObject[] {
  const taken = new Set(scene.objects.map(({ id }) => id));
  const moveAlong = (action: Action): Action =>
    actionFeature(action).destination && "x" in action && action.x !== undefined
      ? { ...action, x: action.x + shift.x }
      : action;
  return scene.objects.filter(({ id }) => ids.includes(id)).map((object) => {
    const id = freeName(object.id, (name) => taken.has(name));
    taken.add(id);
    const actions = object.type === "actor" ? object.actions?.map(moveAlong) : undefined;
    return patched(object, { id, x: object.x + shift.x, y: object.y + shift.y, actions, holding: undefined });
  });
}

export function restack(scene: Scene, ids: readonly string[], to: "front" | "back"): Scene {
  const moved = scene.objects.filter(({ id }) => ids.includes(id));
  const rest = scene.objects.filter(({ id }) => !ids.includes(id));
  const objects = to === "front" ? [...rest, ...moved] : [...moved, ...rest];
  return objects.every((object, index) => object === scene.objects[index]) ? scene : { ...scene, objects };
}

/** Puts a figure in the scene, unless it is there already, and says under which name. */
export function addFigure(scene: Scene, wanted: string, figure: Figure): { scene: Scene; name: string } {
  const figures = scene.figures ?? {};
  const present = Object.keys(figures).find((name) => sameData(figures[name], figure));
  if (present) return { scene, name: present };
  // A name that an actor uses as a URL would change that actor's looks.
  const worn = wornFigures(scene);
  const name = freeName(wanted, (candidate) => candidate in figures || worn.has(candidate));
  return { scene: { ...scene, figures: { ...figures, [name]: figure } }, name };
}

function wornFigures(scene: Scene): Set<string> {
  return new Set(scene.objects.flatMap((object) => object.type === "actor" && object.figure || []));
}

/** Drops the figures that an edit took off their last wearer. Those that nobody wore before stay. */
function dropShedFigures(before: Scene, after: Scene): Scene {
  if (!after.figures || before === after) return after;
  const wereWorn = wornFigures(before);
  const areWorn = wornFigures(after);
  const all = Object.entries(after.figures);
  const kept = all.filter(([name]) => areWorn.has(name) || !wereWorn.has(name));
  if (kept.length === all.length) return after;
  return patched(after, { figures: kept.length ? Object.fromEntries(kept) : undefined });
}

/** The scene as one file: each figure that it names by URL is fetched with `load` and put inside it. */
export async function selfContained(scene: Scene, load: (url: string) => Promise<Figure>): Promise<Scene> {
  let whole = scene;
  for (const url of wornFigures(scene)) {
    if (Object.hasOwn(scene.figures ?? {}, url)) continue;
    const { scene: holding, name } = addFigure(whole, figureName(url), await load(url));
    whole = mapObjects(
      holding,
      (each) => each.type === "actor" && each.figure === url ? { ...each, figure: name } : each,
    );
  }
  return whole;
}

/** A short name for a figure, from the name or the URL of its file. */
export function figureName(path: string): string {
  return /([^/\\]{1,40})\.stk(?:[?#].*)?$/i.exec(path)?.[1] ?? "figure";
}
