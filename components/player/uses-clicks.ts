// Whether a scene does anything with a reader's click. Only then is the code for clicks loaded.

import { everyAction } from "../../src/engine/task.ts";
import { clickRules } from "../../src/features/triggers/clicked.ts";
import type { Scene } from "../../src/format/scene.ts";

export function awaitsStageClick(scene: Scene): boolean {
  return everyAction(scene).some((action) => "until" in action && action.until === "click" && !action.on);
}

export function usesClicks(scene: Scene): boolean {
  return clickRules(scene).length > 0 || awaitsStageClick(scene);
}
