// `stk-kit/stage`: the kit with the stage's code loaded up front.

import "./stage/create-player.ts";
import "./stk.ts";

export * from "./rig-exports.ts";
export * from "./stage-exports.ts";
