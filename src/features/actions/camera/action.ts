// Points the camera at an object or a view. With neither, the camera is automatic again.

import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { AMOUNT } from "../../../format/field.ts";
import type { View } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface CameraAction extends ActionBase {
  type: "camera";
  target?: string;
  view?: View;
  seconds?: number;
}

export const camera: ActionFeature<CameraAction> = {
  type: "camera",
  fields: { target: TARGET, view: { kind: "view" }, seconds: AMOUNT },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  director: lazy(() => import("./director.ts")),
};
