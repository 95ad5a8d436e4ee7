// The bubble that an actor shows: its newest open line, else its `say`.

import type { LiveActor, Task } from "../../engine/state.ts";
import type { Lasting, SpeechVariant } from "../../format/action.ts";
import { SPEECH } from "../../format/common-fields.ts";
import type { Aspect } from "../types.ts";

export interface Speech {
  text: string;
  variant: SpeechVariant;
  /** The tick at which the bubble opened. */
  since: number;
  /** Set when the bubble waits for the reader. */
  until?: "click" | "signal";
}

export interface SpeechAspect {
  actor: {
    /** Shown while the actor has no other speech. */
    say?: string;
  };
  live: {
    speech: Speech | null;
    /** How much of a timed line's time has passed, from 0 to 1. */
    speechProgress: number | undefined;
  };
  snapshot: { speech: string | null };
}

function hasBubble(task: Task | null): boolean {
  return !!task?.feature.speech && task.announced;
}

/** `speech` stays the same object for as long as it shows the same thing. */
function refresh(actor: LiveActor): void {
  const { current, concurrent } = actor.queue;
  let newest = hasBubble(current) ? current : null;
  for (let at = 0; at < concurrent.length; at++) {
    if (hasBubble(concurrent[at]) && concurrent[at].since >= (newest?.since ?? 0)) newest = concurrent[at];
  }

  const line = newest?.feature.speech?.(newest.action);
  const text = line?.text ?? actor.source.say;
  const since = newest?.since ?? 0;
  const variant = line?.variant ?? "say";
  actor.talking = !!newest?.begun && variant !== "think" && newest.elapsed < newest.ticks;
  const until = (newest?.action as Lasting | undefined)?.until;
  actor.speechProgress = newest && !until ? newest.elapsed / (newest.ticks || 1) : undefined;
  if (!text) actor.speech = null;
  else if (actor.speech?.text !== text || actor.speech.since !== since) {
    actor.speech = { text, variant, since, until };
  }
}

export const speech: Aspect<SpeechAspect> = {
  actorFields: { say: SPEECH },
  create: () => ({ speech: null, speechProgress: undefined }),
  refresh,
  snapshot: (actor) => ({ speech: actor.speech?.text ?? null }),
  digest: (actor) => actor.speech?.text ?? "",
};
