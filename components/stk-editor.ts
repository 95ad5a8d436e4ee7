// `stk-kit/editor`: the kit with the code of the <stk-rig> that previews a figure loaded up front.

import "./rig/lone-rig.ts";
import "./stk.ts";

export { StkEditor } from "./editor/stk-editor.ts";
export * from "./rig-exports.ts";
