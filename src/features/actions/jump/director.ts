import { flightPath } from "../../../world/routes.ts";
import type { ActionPart } from "../../director-types.ts";
import type { JumpAction } from "./action.ts";
import { jumpFlight } from "./behaviour.ts";

export const part: ActionPart<JumpAction> = {
  icon: "M3 19C5 3 16 3 19 18m-4-3 4 3.5 2.5-4.5",
  label: "Jump",
  verb: "jumps",
  fieldLabels: { height: "Height" },
  path: (run, from, action, figure) =>
    flightPath(run, from, figure, (walker, start) => jumpFlight(run, walker, start, action)),
};
