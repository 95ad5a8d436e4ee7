// The buttons of one actor's step. A modal dialog makes its bubble inert, so the step is then shown inside that.

import { render } from "lit";
import type { LiveActor } from "../../src/engine/state.ts";
import { toProblem } from "../../src/format/problem.ts";
import { lazy } from "../../src/lazy.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { emit } from "../shared/events.ts";
import type { Callout } from "./callout/callout.ts";
import type { PageHost } from "./page-host.ts";
import { focusForward, tourButtons, tourButtonStyles, type TourChoices } from "./tour-buttons.ts";

const loadCallout = lazy(() => import("./callout/callout.ts"));

export class StepBubble {
  #host: PageHost;
  #bubble: HTMLElement;
  #callout?: Callout;
  #isRemoved = false;

  constructor(host: PageHost, bubble: HTMLElement, choices: TourChoices, takesFocus: boolean) {
    addStyles(host.element, tourButtonStyles);
    this.#host = host;
    this.#bubble = bubble;
    render(tourButtons(choices), bubble);
    if (takesFocus) focusForward(bubble);
  }

  /** The guide goes into the dialog, and speaks there. */
  async enterDialog(
    { figure, speech, mood }: LiveActor,
    choices: TourChoices,
    target?: Element,
  ): Promise<void> {
    const { element, overlay, canvas } = this.#host;
    const loaded = await loadCallout().catch((error) => emit(element, "stk-error", toProblem(error)));
    if (!loaded || this.#isRemoved) return;
    this.#callout = loaded.Callout.open(element);
    this.#callout.show({ figure, mood, text: speech!.text, choices, target }, true);
    this.#bubble.style.visibility = "hidden";
    if (overlay) canvas.classList.add("masked");
  }

  remove(): void {
    this.#isRemoved = true;
    render(null, this.#bubble);
    if (!this.#callout) return;
    this.#callout.close();
    this.#bubble.style.visibility = "";
    this.#host.canvas.classList.remove("masked");
  }
}
