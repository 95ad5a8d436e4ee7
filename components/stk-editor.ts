// `stk-kit/editor`: defines <stk-editor>, and the <stk-rig> that previews its figure.

import "./editor/register.ts";

export * from "./stk-rig.ts";
export { StkEditor } from "./editor/stk-editor.ts";
