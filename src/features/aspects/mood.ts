// How an actor feels. It starts in its own `mood`, and any action may set another, which lasts until the next.

import type { LiveActor } from "../../engine/state.ts";
import { choice } from "../../format/field.ts";
import { type Mood, MOODS } from "../../format/mood.ts";
import type { Aspect } from "../types.ts";

export const MOOD = choice(MOODS);

export interface MoodAspect {
  actor: {
    /** The mood that it starts in. */
    mood?: Mood;
  };
  action: {
    /** Set as the action starts. It lasts until another is set. */
    mood?: Mood;
  };
  live: {
    mood: Mood;
    /** The actor's own `mood` as last seen, so that an edit of it shows at once. */
    sourceMood?: Mood;
  };
  snapshot: { mood: Mood };
}

function setMood(actor: LiveActor, mood: Mood): void {
  // The animation hears of it in the next tick, and the scene must not end before that.
  if (mood !== actor.mood) actor.motion.unsettled ||= 1;
  actor.mood = mood;
}

export const mood: Aspect<MoodAspect> = {
  actorFields: { mood: MOOD },
  actionFields: { mood: MOOD },
  create: ({ mood }) => ({ mood: mood ?? "neutral", sourceMood: mood }),
  begin(actor, action) {
    if (action.mood) setMood(actor, action.mood);
  },
  refresh(actor) {
    if (actor.source.mood === actor.sourceMood) return;
    actor.sourceMood = actor.source.mood;
    setMood(actor, actor.sourceMood ?? "neutral");
  },
  snapshot: ({ mood }) => ({ mood }),
  digest: ({ mood }) => mood === "neutral" ? "" : mood,
};
