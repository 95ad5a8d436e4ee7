import type { ActionPart } from "../../director-types.ts";
import type { MoveToAction } from "./action.ts";

export const part: ActionPart<MoveToAction> = {
  icon: "M3 8h8v8H3zM14 12h7m-3-3 3 3-3 3",
  label: "Move a thing",
  verb: "moves",
  create: ({ id, feet }) => ({ ...id && { target: id }, x: feet.x + 600 }),
  detail: ({ target }) => target,
  aim: "object",
  fieldLabels: { target: "What" },
};
