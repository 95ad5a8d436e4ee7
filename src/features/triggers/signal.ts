// An action or the page sends a signal.

import { NAME } from "../../format/field.ts";
import type { TriggerFeature } from "../types.ts";

export const signalled: TriggerFeature<"signal"> = {
  type: "signal",
  source: "any",
  params: () => ({ signal: NAME }),
  awaits: ({ signal }) => signal && signal !== "*" ? signal : undefined,
  hasOwnEvent: true,
  words: {
    verb: "a signal comes",
    params: { signal: undefined },
    hidesSource: true,
    phrase: ({ signal }, localize) => signal && localize("the signal {name} comes", { name: signal }),
  },
};
