import type { ActionPart } from "../../director-types.ts";
import type { SendAction } from "./action.ts";

export const part: ActionPart<SendAction> = {
  icon: "M3 11.5 21 4l-6 16-3.5-6.5zM11.5 13.5 21 4",
  label: "Send a message",
  verb: "sends",
  create: ({ id }, localize) => ({ ...id && { from: id }, text: localize("Hello!") }),
  detail: ({ from = "?", to = from, text = "" }, localize) =>
    localize("“{text}” from {from} to {to}", { text, from, to }),
  fieldLabels: { from: "From", to: "To", text: "Words", number: "Number" },
};
