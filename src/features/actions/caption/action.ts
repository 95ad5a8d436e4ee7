// Narration in a band of its own. It stays until the next caption.

import type { ActionBase } from "../../../format/action.ts";
import { SPEECH } from "../../../format/common-fields.ts";
import { AMOUNT } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface CaptionAction extends ActionBase {
  type: "caption";
  /** Absent or empty: clears the caption. */
  text?: string;
  /** How long it holds the script up. Default: long enough to read it. */
  seconds?: number;
}

export const caption: ActionFeature<CaptionAction> = {
  type: "caption",
  fields: { text: SPEECH, seconds: AMOUNT },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ text }) => text && "{text}",
  director: lazy(() => import("./director.ts")),
};
