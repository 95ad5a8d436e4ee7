// Refuses a scene whose loose props start so deep in each other that the physics would stall a page parting them.

import { placedBox, placeObject } from "../../../engine/placement.ts";
import { MAX_OVERLAPS } from "../../../format/limits.ts";
import { Finding } from "../../../format/reading.ts";
import type { SceneObject } from "../../../format/scene.ts";
import { boxCentre } from "../../../math/box.ts";
import { buildBoxTree, visitTouching } from "../../../math/box-tree.ts";
import { isSolid, kindOf } from "./kinds.ts";

export function checkPiles(objects: readonly SceneObject[]): void {
  const loose = objects.flatMap((object, index) =>
    object.type === "prop" && isSolid(object) && !object.frozen && object.visible !== false
      ? { object, index }
      : []
  );
  if (loose.length * (loose.length - 1) / 2 <= MAX_OVERLAPS) return;
  const placed = loose.map(({ object, index }) => ({
    index,
    box: placedBox(placeObject(object, kindOf(object))),
  }));
  const tree = buildBoxTree(placed);
  let pairs = 0;
  for (const { index, box } of placed) {
    const { x, y } = boxCentre(box);
    let others = -1;
    visitTouching(tree, { left: x, top: y, right: x, bottom: y }, () => others++);
    // Each pair is met from both sides.
    if ((pairs += others / 2) <= MAX_OVERLAPS) continue;
    throw new Finding(
      `this prop starts inside ${others} others, which takes the scene past the limit of ${MAX_OVERLAPS} ` +
        `overlapping pairs; spread them out, or make them frozen`,
      `objects[${index}]`,
    );
  }
}
