// `stk-kit/rig`: defines <stk-rig> and the tags that go in it.

import "./rig/register.ts";
import "./scene-tags/register.ts";

export type { Action, Pose } from "../src/format/action.ts";
export type { Figure } from "../src/format/figure.ts";
export { StkRig } from "./rig/stk-rig.ts";
export { StkAction } from "./scene-tags/scene-tags.ts";
export type { StkEventMap } from "./shared/events.ts";
export { setStrings } from "./shared/strings.ts";
