// A labelled message flies along an arrow from one object to another.

import type { ActionBase } from "../../../format/action.ts";
import { SPEECH, TARGET } from "../../../format/common-fields.ts";
import { AMOUNT, choice, needed } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";
import type { Flight } from "./flight.ts";

export interface SendAction extends ActionBase {
  type: "send";
  from?: string;
  /** The same as `from` for a note to oneself. */
  to?: string;
  text?: string;
  variant?: "solid" | "dashed" | "lost";
  /** Shown before the text, as in a numbered diagram. */
  number?: number;
  seconds?: number;
}

export const send: ActionFeature<SendAction, Flight> = {
  type: "send",
  fields: {
    from: needed(TARGET),
    to: TARGET,
    text: SPEECH,
    variant: choice(["solid", "dashed", "lost"]),
    number: AMOUNT,
    seconds: AMOUNT,
  },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ to, text, variant }) =>
    (to ? "{from} sends {to} a message" : "{from} makes a note") +
    (variant === "lost" ? ", which is lost" : "") + (text ? ": {text}" : "."),
  director: lazy(() => import("./director.ts")),
};
