// `stk-kit`: defines every element. Each is a thin shell whose heavy parts load on first use.

import "./stage/register.ts";

export * from "./stk-rig.ts";
export * from "./stage/public.ts";
