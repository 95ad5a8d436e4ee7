// Refuses an edit that would make a scene too big to be opened again.

import { MAX_ACTIONS, MAX_OBJECTS, MAX_RULES } from "../../format/limits.ts";
import { StkError } from "../../format/problem.ts";
import type { Scene } from "../../format/scene.ts";
import { writeScene } from "../../format/write-scene.ts";

export function checkLimits(scene: Scene, before: Scene): void {
  const { objects, rules = [] } = scene;
  const actions = [...objects, ...rules].reduce(
    (sum, owner) => sum + ("actions" in owner ? owner.actions?.length ?? 0 : 0),
    0,
  );
  const counts = [[objects.length, MAX_OBJECTS, "objects"], [rules.length, MAX_RULES, "rules"], [
    actions,
    MAX_ACTIONS,
    "actions",
  ]] as const;
  for (const [count, most, noun] of counts) {
    if (count > most) throw new StkError(`A scene holds at most ${most} ${noun}.`);
  }
  // Only figures can add megabytes in one step, and the writer refuses a file that is too large.
  if (scene.figures !== before.figures) writeScene(scene);
}
