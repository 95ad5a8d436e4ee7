// `stk-kit/rig`: the kit with a lone rig's code loaded up front.

import "./rig/lone-rig.ts";
import "./stk.ts";

export * from "./rig-exports.ts";
