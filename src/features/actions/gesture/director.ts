import { GESTURES } from "../../../animation/gestures.ts";
import type { ActionPart } from "../../director-types.ts";
import type { GestureAction } from "./action.ts";

export const part: ActionPart<GestureAction> = {
  icon:
    "M8 13V6.5a1.5 1.5 0 0 1 3 0V11V5a1.5 1.5 0 0 1 3 0v6V6.5a1.5 1.5 0 0 1 3 0V12V9.5a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-6 6h-1c-2.5 0-4-1-5.2-3L4.7 13a1.4 1.4 0 0 1 2.3-1.5z",
  label: "Gesture",
  verb: "gestures",
  create: () => ({ name: "wave" }),
  title: ({ name }) => Object.hasOwn(GESTURES, name) ? GESTURES[name].label : name,
  detail: ({ name }, _localize, choiceLabel) => choiceLabel(name),
  gestureOf: ({ name }) => name,
  fieldLabels: { name: "Gesture" },
};
