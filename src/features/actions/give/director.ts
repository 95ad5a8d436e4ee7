import type { ActionPart } from "../../director-types.ts";
import type { GiveAction } from "./action.ts";

export const part: ActionPart<GiveAction> = {
  icon: "M3 9h7v7H3zM13 12.5h8M17.5 9l3.5 3.5-3.5 3.5",
  label: "Give",
  verb: "gives",
  detail: ({ item, target }) => [item, target].filter(Boolean).join(" → "),
  fieldLabels: { item: "Prop", target: "To" },
  noTarget: "the nearest",
};
