// Shows words in a bubble.

import { timed } from "../../../engine/task.ts";
import {
  type ActionBase,
  type Lasting,
  type OnPage,
  SPEECH_VARIANTS,
  type SpeechVariant,
} from "../../../format/action.ts";
import { LASTING, ON_PAGE, SPEECH, TARGET } from "../../../format/common-fields.ts";
import { BOOLEAN, choice, required } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface SpeakAction extends ActionBase, Lasting, OnPage {
  type: "speak";
  text: string;
  variant?: SpeechVariant;
  /** In a script: the id of whoever is spoken to. Default: the other speaker. */
  to?: string;
  /** Start the next action at once. */
  overlap?: boolean;
}

/** Long enough to notice a bubble and read it. A CJK character counts as three letters. */
export function readingSeconds(text: string): number {
  const letters = text.length + 2 * (text.match(/[\u2e80-\ud7a3]/g)?.length ?? 0);
  return Math.max(1.5, 1 + letters * 0.06);
}

export const speak: ActionFeature<SpeakAction> = {
  type: "speak",
  fields: {
    text: required(SPEECH),
    variant: choice(SPEECH_VARIANTS),
    to: TARGET,
    overlap: BOOLEAN,
    ...LASTING,
    ...ON_PAGE,
  },
  channels: () => ["voice"],
  isConcurrent: ({ overlap }, isReactive) => isReactive || !!overlap,
  speech: (action) => action,
  behaviour: timed(({ seconds, text }) => seconds ?? readingSeconds(text)),
  transcript: ({ variant }) => variant === "think" ? "{actor} thinks: {text}" : "{actor}: {text}",
  director: lazy(() => import("./director.ts")),
};
