// Whether a scene does anything with a reader's click. Only then is the code for clicks loaded.

import type { Action } from "../../src/format/action.ts";
import type { Scene } from "../../src/format/scene.ts";

export function awaitsStageClick({ objects, rules = [] }: Scene): boolean {
  const waits = (action: Action): boolean => "until" in action && action.until === "click" && !action.on;
  return [...objects, ...rules].some((owner) => "actions" in owner && owner.actions?.some(waits));
}

export function hearsClicks(scene: Scene): boolean {
  return scene.rules?.some(({ trigger }) => trigger.type === "clicked") || awaitsStageClick(scene);
}
