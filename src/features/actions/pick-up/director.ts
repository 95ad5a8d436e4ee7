import type { ActionPart } from "../../director-types.ts";
import type { PickUpAction } from "./action.ts";

export const part: ActionPart<PickUpAction> = {
  icon: "M7 15h10v6H7zM12 12V3M8.5 6.5 12 3l3.5 3.5",
  label: "Pick up",
  verb: "picks up",
  detail: ({ item }) => item,
  fieldLabels: { item: "Prop" },
};
