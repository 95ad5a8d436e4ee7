// The director's own icons: line drawings on the same 24 × 24 grid as the shared ones.

import { actionPart, objectPart } from "../../src/authoring/director/parts.ts";
import type { Action } from "../../src/format/action.ts";
import type { SceneObject } from "../../src/format/scene.ts";
import { ICONS } from "../shared/authoring/icons.ts";

export const DIRECTOR_ICONS = {
  ...ICONS,
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  direct: "M4 11h16v9H4zM4 11 3 7.3l15.5-4.1 1 3.7zM8 6l2.3 3.2M13 4.7l2.3 3.2",
  objects: "m12 4 9 4.5-9 4.5-9-4.5zM3 12.5 12 17l9-4.5M3 16.5 12 21l9-4.5",
  script: "M4 4h11v7H9l-3 3v-3H4zM18 9h2v8h-2v3l-3-3h-4v-3",
  rule: "M13.5 3 5 13.5h6L10 21l9-10.5h-6z",
  pick: "M12 6a6 6 0 1 0 .01 0M12 3v5m0 8v5M3 12h5m8 0h5",
  front: "M12 20V9m-4 4 4-4 4 4M5 5h14",
  back: "M12 4v11m-4-4 4 4 4-4M5 19h14",
} as const;

export function objectIcon(object: SceneObject): string {
  return objectPart(object).describe(object).icon;
}

export function actionIcon(type: Action["type"]): string {
  return actionPart({ type }).icon;
}
