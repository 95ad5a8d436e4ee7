import type { ActionPart } from "../../director-types.ts";
import type { SpeakAction } from "./action.ts";

export const part: ActionPart<SpeakAction> = {
  icon: "M4 5h16v11h-8.5L7 20v-4H4z",
  label: "Say",
  verb: "says",
  create: (_stance, localize) => ({ text: localize("Hello!") }),
  detail: ({ text }, localize) => localize("“{text}”", { text }),
  fieldLabels: { text: "Words" },
};
