// Adds things to a scene, under names of their own.

import type { Figure } from "../../format/figure.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import { addFigure, addObjects, findObject, freeName } from "./scene-edits.ts";

export interface Spawnable {
  /** At the origin. Its id is what new ones are named after. */
  object: SceneObject;
  /** What an actor wears, unless it is the built-in figure. */
  figure?: { name: string; drawing: Figure };
}

const ORIGIN = { x: 0, y: 0 };
const ACTOR_NAMES = ["ada", "bob", "cleo", "dev", "eli", "fay", "gus", "hana", "ivo", "june"];

export function wearing(name: string, drawing: Figure): Spawnable {
  return { object: { id: name, type: "actor", ...ORIGIN }, figure: { name, drawing } };
}

/** Adds `object`, which is the spawnable's own as the ghost showed it, under a free id. */
export function spawn(
  scene: Scene,
  { figure }: Spawnable,
  object: SceneObject,
): { scene: Scene; id: string } {
  const isTaken = (name: string): boolean => !!findObject(scene, name);
  const id = freeName(object.id || (ACTOR_NAMES.find((name) => !isTaken(name)) ?? "stickman"), isTaken);
  if (!figure || object.type !== "actor") return { scene: addObjects(scene, [{ ...object, id }]), id };
  const added = addFigure(scene, figure.name, figure.drawing);
  return { scene: addObjects(added.scene, [{ ...object, id, figure: added.name }]), id };
}
