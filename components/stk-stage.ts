// `stk-kit/stage`: the kit with the stage's code loaded up front.

import "./stage/engine.ts";
import "./stk.ts";

export * from "./rig/public.ts";
export * from "./stage/public.ts";
