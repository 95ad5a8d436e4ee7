// Whether the page features must be loaded. It is all of this folder that is loaded regardless.

import { everyAction } from "../../src/engine/task.ts";
import type { Action } from "../../src/format/action.ts";
import type { Scene } from "../../src/format/scene.ts";

export function actionUsesPage(action: Action): boolean {
  return "selector" in action || "until" in action;
}

export function stageUsesPage(stage: Element, scene: Scene): boolean {
  return everyAction(scene).some(actionUsesPage) ||
    [...stage.querySelectorAll("stk-rig")].some((rig) => rig.lookAt);
}
