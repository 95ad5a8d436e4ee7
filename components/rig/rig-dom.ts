// The shadow DOM of a lone rig: its picture, bubble, pause button and error message.

import type { Problem } from "../../src/format/problem.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { bubbleStyles } from "../shared/bubble.styles.ts";
import { localize } from "../shared/strings.ts";
import { loneRigStyles } from "./lone-rig.styles.ts";
import type { RigView } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";

export class RigDom {
  #host: StkRig;
  #view: RigView;
  #box = document.createElement("div");
  #pause = document.createElement("button");
  #error = document.createElement("div");

  constructor(host: StkRig, view: RigView) {
    this.#host = host;
    this.#view = view;
    this.#box.className = "box";
    this.#box.append(view.canvas, view.bubbles.element, this.#pause, this.#error);
    view.canvas.setAttribute("role", "img");
    this.#error.part.add("error");
    this.#error.setAttribute("role", "alert");
    // A long message scrolls.
    this.#error.tabIndex = 0;
    this.#pause.part.add("pause");
    this.#pause.addEventListener("click", (event) => {
      // The rig may stand inside a link or a label.
      event.preventDefault();
      host.paused = !view.isFrozen;
      view.isMotionAllowed = true;
      host.requestUpdate();
    });
  }

  update(problem?: Problem | null): void {
    const { alt, shadowRoot } = this.#host;
    const { surface: { canvas }, isFrozen, isAnimated } = this.#view;
    if (!this.#box.parentNode) {
      addStyles(this.#host, bubbleStyles, loneRigStyles);
      shadowRoot!.replaceChildren(this.#box, document.createElement("slot"));
    }
    canvas.setAttribute("aria-label", alt || localize("Stickman"));
    canvas.setAttribute("aria-hidden", String(alt === ""));
    this.#pause.hidden = !isAnimated;
    this.#pause.className = isFrozen ? "still" : "";
    this.#pause.setAttribute("aria-label", isFrozen ? localize("Play") : localize("Pause"));
    this.#error.hidden = !problem;
    // An alert is read out again each time its text is set.
    if (this.#error.textContent !== problem?.message) this.#error.textContent = problem?.message ?? "";
  }
}
