// Checks the ids that rules and actions name. A wrong one is only a warning, and stays in the scene.

import { type Reading, show } from "./reading.ts";

/** `typeById` holds undefined for an object whose type is not known. */
export function checkReferences(reading: Reading, typeById: ReadonlyMap<string, string | undefined>): void {
  const among = [...typeById.keys()];
  for (const { id, path, field: { types } } of reading.references) {
    const type = typeById.get(id);
    if (!typeById.has(id)) {
      reading.warn(`no object is called ${show(id)}, so this is skipped`, path, { word: id, among });
    } else if (type && types && !types.includes(type)) {
      reading.warn(`expected ${types.join(" or ") || "no object"}, found the ${type} ${show(id)}`, path);
    }
  }
}
