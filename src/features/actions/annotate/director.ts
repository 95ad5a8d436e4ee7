import type { ActionPart } from "../../director-types.ts";
import type { AnnotateAction } from "./action.ts";

export const part: ActionPart<AnnotateAction> = {
  icon: "M8 16l1-4 7-8 3 3-7 8zM4 20c5-2 10 1 16-1",
  label: "Mark the page",
  verb: "marks",
  create: () => ({ selector: "h1" }),
};
