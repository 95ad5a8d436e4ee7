import type { ActionPart } from "../../director-types.ts";
import type { PutDownAction } from "./action.ts";

export const part: ActionPart<PutDownAction> = {
  icon: "M7 15h10v6H7zM12 3v9M8.5 8.5 12 12l3.5-3.5",
  label: "Put down",
  verb: "puts down",
  detail: ({ item }) => item,
  fieldLabels: { item: "Prop" },
};
