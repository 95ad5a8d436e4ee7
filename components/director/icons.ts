// The director's own icons: line drawings on the same 24 × 24 grid as the shared ones.

import { propKind } from "../../src/engine/placement.ts";
import type { Action } from "../../src/format/action.ts";
import type { SceneObject } from "../../src/format/scene.ts";
import { ICONS } from "../shared/authoring/icons.ts";

export const DIRECTOR_ICONS = {
  ...ICONS,
  stickman: ICONS.figure,
  box: "M5 5h14v14H5zM5 5l14 14M19 5 5 19",
  ball: "M12 4a8 8 0 1 0 .01 0M5 8.5c5 0 9 4 9.5 11",
  plank: "M2.5 14.5 20 6l1.5 3.5L4 18z",
  barrel: "M8 4h8c2.7 4 2.7 12 0 16H8C5.3 16 5.3 8 8 4zM6.3 9h11.4M6.3 15h11.4",
  sign: "M4 4h16v9H4zM12 13v8M8.5 8.5h7",
  block: "M3 9h18v9H3zM7 18l4-5m2 5 4-5",
  ramp: "M3 18 21 7v11z",
  stairs: "M3 19v-4h6v-4.5h6V6h6v13z",
  hill: "M2 18c4 0 5.5-10 10-10s6 10 10 10z",
  area: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3m0 3.5v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  direct: "M4 11h16v9H4zM4 11 3 7.3l15.5-4.1 1 3.7zM8 6l2.3 3.2M13 4.7l2.3 3.2",
  objects: "m12 4 9 4.5-9 4.5-9-4.5zM3 12.5 12 17l9-4.5M3 16.5 12 21l9-4.5",
  rule: "M13.5 3 5 13.5h6L10 21l9-10.5h-6z",
  pick: "M12 6a6 6 0 1 0 .01 0M12 3v5m0 8v5M3 12h5m8 0h5",
  front: "M12 20V9m-4 4 4-4 4 4M5 5h14",
  back: "M12 4v11m-4-4 4 4 4-4M5 19h14",
  pose: "M11 3a2.3 2.3 0 1 0 .01 0M11 7.6V14l-4 7m4-7 5 2 .5 5M5 12l6-2.5 6-2.5M19 4.3a1.8 1.8 0 1 0 .01 0",
  walk:
    "M13 2.5a2.2 2.2 0 1 0 .01 0M12.5 7 11.5 13.5l3.5 3V21m-3.5-7.5L7.5 21M7.5 12.5l1.5-3 3.3-1.3 2 3 3.2 1",
  speak: "M4 5h16v11h-8.5L7 20v-4H4z",
} as const;

export const ACTION_ICONS: Record<Action["type"], string> = {
  walk_to: DIRECTOR_ICONS.walk,
  jump: "M3 19C5 3 16 3 19 18m-4-3 4 3.5 2.5-4.5",
  speak: DIRECTOR_ICONS.speak,
  gesture: ICONS.hand,
  pose: DIRECTOR_ICONS.pose,
  point_at: "M5 19 18 6m-8 0h8v8",
  annotate: "M8 16l1-4 7-8 3 3-7 8zM4 20c5-2 10 1 16-1",
  face: "M8 7 4 11l4 4m8-8 4 4-4 4M4 11h16",
  wait: "M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 2",
  ragdoll: "M5 13a2.3 2.3 0 1 0 .01 0M7.3 15.5 14 16l3-5 4 1m-7 4 7 1M9.5 15.5 11 9M3 20.5h18",
  recover: "M12 16V5m-4 4 4-4 4 4M5 20h14",
  signal: "M12 11.5v1M8 8a5.6 5.6 0 0 0 0 8m8-8a5.6 5.6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
};

export function objectIcon(object: SceneObject): string {
  if (object.type === "actor") return DIRECTOR_ICONS.stickman;
  if (object.type === "prop") return DIRECTOR_ICONS[propKind(object.kind)];
  if (object.type === "area") return DIRECTOR_ICONS.area;
  return object.points ? DIRECTOR_ICONS.hill : DIRECTOR_ICONS.block;
}
