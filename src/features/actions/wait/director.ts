import type { ActionPart } from "../../director-types.ts";
import type { WaitAction } from "./action.ts";

export const part: ActionPart<WaitAction> = {
  icon: "M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 2",
  label: "Wait",
  verb: "waits",
  create: () => ({ seconds: 1 }),
  detail: ({ until, seconds = 1 }, localize) =>
    until
      ? localize(until === "click" ? "for a click" : "for a signal")
      : localize("{seconds} s", { seconds }),
};
