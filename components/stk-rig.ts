// `stk-kit/rig`: defines <stk-rig> and the tags that go in it, with a lone rig's code loaded up front.

import "./rig/lone-rig.ts";
import "./rig/register.ts";
import "./scene-tags/register.ts";

export * from "./rig/public.ts";
