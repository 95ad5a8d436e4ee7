import type { ActionPart } from "../../director-types.ts";
import type { CameraAction } from "./action.ts";

export const part: ActionPart<CameraAction> = {
  icon: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  label: "Move the camera",
  verb: "moves the camera",
  detail: ({ target, view }, localize) =>
    view ? localize("to a view") : target ? localize("to {target}", { target }) : localize("back"),
  aim: "object",
  fieldLabels: { target: "Look at" },
};
