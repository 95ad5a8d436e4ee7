import type { ActionPart } from "../../director-types.ts";
import type { CaptionAction } from "./action.ts";

export const part: ActionPart<CaptionAction> = {
  icon: "M4 5h16v14H4zM4 10h16M8 7.5h8",
  label: "Caption",
  verb: "shows the caption",
  create: (_stance, localize) => ({ text: localize("Meanwhile…") }),
  detail: ({ text }, localize) => text ? localize("“{text}”", { text }) : localize("none"),
  fieldLabels: { text: "Words" },
};
