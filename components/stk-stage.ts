// `stk-kit/stage`: defines <stk-stage>, its controls and the tags of a scene, with the engine loaded up front.

import "./stage/engine.ts";
import "./stage/register.ts";

export * from "./rig/public.ts";
export * from "./stage/public.ts";
