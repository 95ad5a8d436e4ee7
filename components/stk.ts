// `stk-kit`: defines every element. Each is a thin shell whose heavy parts load on first use.

import "./editor/register.ts";
import "./stage/register.ts";

export * from "./rig/public.ts";
export * from "./stage/public.ts";
export { StkEditor } from "./editor/stk-editor.ts";
