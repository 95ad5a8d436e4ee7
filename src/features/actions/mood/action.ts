// Sets the mood, as any action can (see ../../aspects/mood.ts), and does nothing else.

import { whenTimeIsUp } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { required } from "../../../format/field.ts";
import type { Mood } from "../../../format/mood.ts";
import { lazy } from "../../../lazy.ts";
import { MOOD } from "../../aspects/mood.ts";
import type { ActionFeature } from "../../types.ts";

export interface MoodAction extends ActionBase {
  type: "mood";
  mood: Mood;
}

export const changeMood: ActionFeature<MoodAction> = {
  type: "mood",
  fields: { mood: required(MOOD) },
  channels: () => [],
  // A rule changes the mood of a walker without stopping the walk.
  isConcurrent: (_action, isReactive) => isReactive,
  behaviour: { begin: () => "done", step: whenTimeIsUp },
  transcript: () => "{actor} looks {mood}.",
  director: lazy(() => import("./director.ts")),
};
