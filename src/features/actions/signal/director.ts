import type { ActionPart } from "../../director-types.ts";
import type { SignalAction } from "./action.ts";

export const part: ActionPart<SignalAction> = {
  icon: "M12 11.5v1M8 8a5.6 5.6 0 0 0 0 8m8-8a5.6 5.6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
  label: "Send a signal",
  verb: "signals",
  create: () => ({ name: "go" }),
  detail: ({ name }) => name,
  fieldLabels: { name: "Signal", detail: "Detail (JSON)" },
};
