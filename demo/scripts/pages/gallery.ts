// The gallery: puts the chosen character into every gesture and gait.

import { find, showRig } from "../dom.ts";

const wearer = find<HTMLSelectElement>("#wearer");
wearer.addEventListener("change", () => {
  for (const card of document.querySelectorAll("#moves .card")) {
    const rig = find("stk-rig", card);
    showRig(rig, card, { src: wearer.value, gesture: rig.getAttribute("gesture")! });
  }
});
