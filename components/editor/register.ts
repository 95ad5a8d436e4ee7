// Registers <stk-editor>.

import { define } from "../shared/define.ts";
import { StkEditor } from "./stk-editor.ts";

define("stk-editor", StkEditor);

declare global {
  interface HTMLElementTagNameMap {
    "stk-editor": StkEditor;
  }
}
