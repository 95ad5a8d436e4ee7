// The reader clicks an object.

import type { Rule, Scene } from "../../format/scene.ts";
import type { TriggerFeature } from "../types.ts";

export const clicked: TriggerFeature<"clicked"> = {
  type: "clicked",
  source: "any",
  words: { verb: "is clicked" },
};

export function clickRules({ rules = [] }: Scene): Rule[] {
  return rules.filter(({ trigger }) => trigger.type === clicked.type);
}
