// How two scenes differ: not at all, only in looks, which need no replay, or in more. No DOM.

import type { Scene, SceneObject } from "./scene.ts";

/** Key order does not count, and a key that is undefined is absent. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Array.isArray(a) === Array.isArray(b) &&
    Object.keys({ ...a, ...b }).every((key) => sameData(Reflect.get(a, key), Reflect.get(b, key)));
}

function looksOf(object: SceneObject): { color?: string; say?: string } {
  return { color: Reflect.get(object, "color"), say: Reflect.get(object, "say") };
}

function withoutLooks(scene: Scene): object {
  const objects = scene.objects.map((object) => ({ ...object, color: undefined, say: undefined }));
  return { ...scene, title: undefined, view: undefined, objects };
}

/** The looks are colours, `say`, the title and the view. */
export function differsOnlyInLooks(a: Scene, b: Scene): boolean {
  return sameData(withoutLooks(a), withoutLooks(b));
}

/** Gives `scene` the looks that changed from `before` to `after`, and keeps all else that it has gained. */
export function applyLooks(scene: Scene, before: Scene, after: Scene): Scene {
  const changed = new Map(
    after.objects
      .filter((object, index) => !sameData(looksOf(object), looksOf(before.objects[index])))
      .map((object) => [object.id, looksOf(object)]),
  );
  const objects = scene.objects.map((object) =>
    changed.has(object.id) ? { ...object, ...changed.get(object.id) } : object
  );
  return { ...scene, title: after.title, view: after.view, objects };
}
