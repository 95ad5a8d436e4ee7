// A sign-in form with a mascot, and a progress bar that a stickman walks. The form sends nothing.

import type { StkRig, StkStage } from "stk-kit";
import { find } from "../dom.ts";

const mascot = find<StkRig>(".sign-in stk-rig");
const password = find<HTMLInputElement>("[name=password]");

password.addEventListener("focus", () => mascot.gesture = "cover_eyes");
password.addEventListener("blur", () => mascot.gesture = undefined);
find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const isRight = password.value === "open";
  mascot.perform(
    { type: "speak", text: isRight ? "Welcome back!" : "That's not it.", overlap: true },
    { type: "gesture", name: isRight ? "cheer" : "sulk" },
  );
});

const slider = find<HTMLInputElement>("[type=range]");
slider.addEventListener("input", () => find<StkStage>("stk-stage").progress = slider.valueAsNumber);

const character = find<HTMLSelectElement>("#character");
character.addEventListener("input", () => {
  for (const rig of document.querySelectorAll("stk-rig")) rig.setAttribute("character", character.value);
});
