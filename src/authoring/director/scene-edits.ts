// Edits of a scene's objects. Each returns a new scene that shares all it did not change, or the same
// scene if nothing changed. They know nothing of a run or of the view.

import { actionFeature } from "../../features/lookup.ts";
import type { Action } from "../../format/action.ts";
import { sameData } from "../../format/compare-scenes.ts";
import type { Figure } from "../../format/figure.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import type { Vec } from "../../math/vec.ts";
import { mapShared, patched } from "../shared/immutable.ts";

export type NameFault = "unusable" | "taken";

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
  return dropUnwornFigures(scene, edited);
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
export function dropUnwornFigures(before: Scene, after: Scene): Scene {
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
