import { walkPath } from "../../../world/routes.ts";
import type { ActionPart } from "../../director-types.ts";
import type { WalkAction } from "./action.ts";

export const part: ActionPart<WalkAction> = {
  icon:
    "M13 2.5a2.2 2.2 0 1 0 .01 0M12.5 7 11.5 13.5l3.5 3V21m-3.5-7.5L7.5 21M7.5 12.5l1.5-3 3.3-1.3 2 3 3.2 1",
  label: "Walk to",
  verb: "walks to",
  create: ({ feet, facing }) => ({ x: Math.round(feet.x + facing * 1000) }),
  title: ({ gait }) => gait === "run" ? "Run to" : gait === "sneak" ? "Sneak to" : undefined,
  fieldLabels: { gait: "Pace", speed: "Speed" },
  path: walkPath,
};
