// The landing page: buttons that signal to its first scene, and a form that writes one tag.

import type { StkStage } from "stk-kit";
import { find, showRig } from "../dom.ts";

const stage = find<StkStage>("#troupe");
for (const button of document.querySelectorAll<HTMLButtonElement>("#cues button")) {
  button.addEventListener("click", () => {
    if (stage.mode !== "play") stage.play();
    stage.signal(button.value);
  });
}

const builder = find("#builder");
const valueOf = (name: string): string => find<HTMLInputElement>(`[name=${name}]`, builder).value;
function build(): void {
  const attributes = { src: valueOf("src"), gesture: valueOf("gesture"), say: valueOf("say") };
  showRig(find("stk-rig", builder), builder, attributes);
}
builder.addEventListener("input", build);
build();
