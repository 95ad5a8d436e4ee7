// What gaits and gestures are called in menus.

import type { LoopName } from "../../../src/animation/activity.ts";
import { GESTURES } from "../../../src/animation/gestures.ts";
import { localize } from "../strings.ts";

export function loopNames(): Record<LoopName, string> {
  const gestures = Object.entries(GESTURES).map(([name, { label }]) => [name, localize(label)]);
  const gaits = { walk: localize("Walk"), run: localize("Run"), sneak: localize("Sneak") };
  return { ...gaits, ...Object.fromEntries(gestures) };
}
