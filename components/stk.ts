// `stk-kit`: defines every element. Each is a thin shell whose heavy parts load on first use.

import "./editor/register.ts";
import "./register.ts";
import { checkPage } from "./shared/typos.ts";

export * from "./rig-exports.ts";
export * from "./stage-exports.ts";
export { StkEditor } from "./editor/stk-editor.ts";

checkPage();
