// What gaits and gestures are called in menus.

import type { LoopName } from "../../../src/format/action.ts";
import { localize } from "../strings.ts";

export function loopNames(): Record<LoopName, string> {
  return {
    walk: localize("Walk"),
    run: localize("Run"),
    sneak: localize("Sneak"),
    wave: localize("Wave"),
    nod: localize("Nod"),
    shake_head: localize("Shake head"),
    shrug: localize("Shrug"),
    cheer: localize("Cheer"),
    clap: localize("Clap"),
    think: localize("Think"),
    facepalm: localize("Facepalm"),
    bow: localize("Bow"),
    sit: localize("Sit"),
    dance: localize("Dance"),
    kick: localize("Kick"),
  };
}
