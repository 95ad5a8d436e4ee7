// Changes the words, the label or the colour of an object.

import type { ActionBase } from "../../../format/action.ts";
import { LABELLED, SPEECH, TARGET } from "../../../format/common-fields.ts";
import { COLOR, needed } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface SetAction extends ActionBase {
  type: "set";
  target?: string;
  text?: string;
  label?: string;
  color?: string;
}

export const set: ActionFeature<SetAction> = {
  type: "set",
  fields: { target: needed(TARGET), text: SPEECH, label: LABELLED.label, color: COLOR },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ text, label }) =>
    text ? "{target} now reads: {text}" : label && "{target} is now called {label}.",
  director: lazy(() => import("./director.ts")),
};
