// The scene's clock reaches a time.

import { AMOUNT, needed } from "../../format/field.ts";
import type { TriggerParams } from "../../format/scene.ts";
import { toTicks } from "../../math/ticks.ts";
import type { TriggerFeature } from "../types.ts";

export function ticksOf({ seconds = 0 }: TriggerParams = {}): number {
  return Math.max(1, toTicks(seconds));
}

/** For a trigger whose detail is a count of ticks. */
export const AFTER_SECONDS: Pick<TriggerFeature, "params" | "awaits"> = {
  params: () => ({ seconds: needed(AMOUNT) }),
  awaits: ticksOf,
};

export const timer: TriggerFeature<"timer"> = {
  type: "timer",
  ...AFTER_SECONDS,
  watch(context) {
    const ticks = new Set(context.book.ofType("timer").map(({ trigger }) => ticksOf(trigger.params)));
    const last = Math.max(0, ...ticks);
    return {
      step(): void {
        const { tick } = context.state;
        if (ticks.has(tick)) context.raise("timer", undefined, undefined, tick);
      },
      isPending: () => context.state.tick < last,
    };
  },
  words: { verb: "the clock reaches", params: { seconds: 2 } },
};
