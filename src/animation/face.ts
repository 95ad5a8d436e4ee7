// Moves the face, a tick at a time.

import { FACE } from "../rig/face.ts";
import type { Drive } from "./activity.ts";
import { EXPRESSIONS } from "./expressions.ts";
import type { Motion } from "./motion-state.ts";

/** Call it once the bones are placed. `fraction` is how much of the way to the expression the face goes. */
export function stepFace({ body: { face }, expression }: Motion, drive: Drive, fraction = 0.25): void {
  const wanted = EXPRESSIONS[expression ?? drive.mood ?? "neutral"];
  for (let at = 0; at < FACE.blink; at++) face[at] += (wanted[at] - face[at]) * fraction;
}
