// What can be placed on a stage, and the names that new things get. Labels and icons are the panels' business.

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

function prop(kind: string, more = {}): Spawnable {
  return { object: { id: kind, type: "prop", kind, ...ORIGIN, ...more } };
}

/** From x, y, x, y, …. */
function polygon(id: string, ...corners: number[]): Spawnable {
  const points = corners.flatMap((x, at) => at % 2 ? [] : { x, y: corners[at + 1] });
  return { object: { id, type: "terrain", ...ORIGIN, points } };
}

export const PALETTE = {
  stickman: { object: { id: "", type: "actor", ...ORIGIN } },
  box: prop("box"),
  ball: prop("ball"),
  plank: prop("plank"),
  barrel: prop("barrel"),
  sign: prop("sign"),
  block: { object: { id: "block", type: "terrain", ...ORIGIN, width: 1000, height: 400 } },
  ramp: polygon("ramp", -700, 200, 700, -200, 700, 200),
  // deno-fmt-ignore
  stairs: polygon("stairs", -600, 240, -600, 80, -200, 80, -200, -80, 200, -80, 200, -240, 600, -240, 600, 240),
  hill: polygon("hill", -1200, 200, -700, -60, -250, -200, 250, -200, 700, -60, 1200, 200),
  area: { object: { id: "area", type: "area", ...ORIGIN, width: 400, height: 1000 } },
} satisfies Record<string, Spawnable>;

export type PaletteName = keyof typeof PALETTE;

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
  const dressed = addFigure(scene, figure.name, figure.drawing);
  return { scene: addObjects(dressed.scene, [{ ...object, id, figure: dressed.name }]), id };
}
