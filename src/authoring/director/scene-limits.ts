// Refuses an edit that would make a scene that, once saved, would not open again.

import { everyAction } from "../../engine/task.ts";
import { FEATURES } from "../../features/index.ts";
import { readSceneMoves } from "../../features/moves/read-move.ts";
import { MAX_ACTIONS, MAX_OBJECTS, MAX_POINTS, MAX_RULES, MAX_SCENE_BYTES } from "../../format/limits.ts";
import { StkError } from "../../format/problem.ts";
import { readRecord } from "../../format/read-field.ts";
import type { Scene } from "../../format/scene.ts";
import { writeScene } from "../../format/write-scene.ts";
import { checkByReading, jsonLength } from "../shared/file-limits.ts";

function checkCounts(scene: Scene): void {
  const { objects, rules = [] } = scene;
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const counts = {
    objects: [objects.length, MAX_OBJECTS],
    rules: [rules.length, MAX_RULES],
    actions: [
      everyAction(scene).length,
      MAX_ACTIONS,
    ],
    points: [total(objects.map((each) => "points" in each && each.points?.length || 0)), MAX_POINTS],
  };
  for (const [noun, [count, most]] of Object.entries(counts)) {
    if (count > most) throw new StkError(`A scene holds at most ${most} ${noun}.`);
  }
}

export function checkLimits(scene: Scene, before: Scene): void {
  checkCounts(scene);
  const known = new Set<object>([...before.objects, ...before.rules ?? []]);
  const [objects, rules] = [scene.objects, scene.rules ?? []].map((list) =>
    list.filter((each) => !known.has(each))
  );
  checkByReading((reading) => {
    if (scene.moves !== before.moves) readSceneMoves(scene.moves ?? {}, reading);
    reading.moveNames = Object.keys(scene.moves ?? {});
    return readRecord({ ...scene, objects, rules }, FEATURES.fields.scene, "", reading);
  });
  // A character takes at most three bytes. Nearer to the limit, only the writer can tell.
  if (3 * jsonLength(scene) > MAX_SCENE_BYTES) writeScene(scene);
}
