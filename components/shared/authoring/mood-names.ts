import type { Mood } from "../../../src/format/mood.ts";
import { localize } from "../strings.ts";

export function moodNames(): Record<Mood, string> {
  return {
    neutral: localize("Neutral"),
    happy: localize("Happy"),
    sad: localize("Sad"),
    angry: localize("Angry"),
    surprised: localize("Surprised"),
    scared: localize("Scared"),
    confused: localize("Confused"),
    sleepy: localize("Sleepy"),
  };
}
