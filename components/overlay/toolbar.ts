// An overlay's pause and dismiss buttons. They stand beside a figure, and show on hover, focus or a tap.

import { render } from "lit";
import { type Box, boxAround } from "../../src/math/box.ts";
import { clamp } from "../../src/math/scalar.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { StageHandle } from "../player/plugin.ts";
import { iconButton, ICONS, playButton } from "../shared/buttons.ts";
import { localize } from "../shared/strings.ts";
import type { PageSpace } from "./page-space.ts";

/** CSS pixels, as in overlay.styles.ts. */
const SIZE = { width: 64, height: 32 };
const GAP = 6;
/** Units from a figure's feet to the buttons. */
const ELBOW_ROOM = 300;
/** Milliseconds that it stays after the pointer has left: long enough to get from the figure to a button. */
const LINGER = { mouse: 800, touch: 4000 };

export class Toolbar {
  readonly element: HTMLElement = Object.assign(document.createElement("div"), {
    part: "toolbar",
  });

  #stage: StageHandle;
  #dismiss: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  /** The actor that the pointer was last on. */
  #actor = "";
  /** The feet that it stands by. It stays put while the pointer is on its way, or it could not be pressed. */
  #feet: Vec = { x: 0, y: 0 };
  #staysPut = false;

  /** `grips` holds the handles over the figures. */
  constructor(stage: StageHandle, grips: HTMLElement, dismiss: () => void) {
    this.#stage = stage;
    this.#dismiss = dismiss;
    const { element } = this;
    element.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
    for (const source of [element, grips]) {
      source.addEventListener("pointerover", ({ target }) => {
        this.#actor = (target as HTMLElement).dataset.id ?? this.#actor;
        this.#staysPut = source === element;
        clearTimeout(this.#timer);
        element.classList.add("near");
        stage.requestDraw();
      });
      source.addEventListener("pointerout", ({ pointerType }) => {
        this.#staysPut = element.classList.contains("near");
        clearTimeout(this.#timer);
        this.#timer = setTimeout(
          () => this.#withdraw(),
          pointerType === "mouse" ? LINGER.mouse : LINGER.touch,
        );
      });
    }
  }

  /** `isPinned` keeps it in sight, for a scene that waits for its play button. */
  update(page: PageSpace, isPinned: boolean): void {
    const { element } = this;
    const { run, scene, isPlaying } = this.#stage;
    const actor = run.state.actors.find(({ id }) => id === this.#actor) ?? run.state.actors[0];
    const dismiss = iconButton(ICONS.dismiss, localize("Dismiss"), this.#dismiss, "button dismiss");
    render([playButton(this.#stage), dismiss], element);
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", scene.title || localize("Stickman"));
    if (actor?.state === "ragdoll" && isPlaying) this.#withdraw();
    if (actor && !this.#staysPut) this.#feet = { x: actor.x, y: actor.y };
    element.classList.toggle("pinned", isPinned);
    element.classList.toggle("away", !actor || !page.shows(boxAround([this.#feet]), SIZE.height));
    this.#standBy(page.visible, page.zoom);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.element.remove();
  }

  #withdraw(): void {
    this.#staysPut = false;
    this.element.classList.remove("near");
  }

  /** Beside the feet, clear of the speech above and the text below. It stays in the window, for focus to find. */
  #standBy(visible: Box, zoom: number): void {
    const width = (visible.right - visible.left) * zoom;
    const height = (visible.bottom - visible.top) * zoom;
    const furthest = width - SIZE.width - 3 * GAP;
    const middle = (this.#feet.x - visible.left) * zoom;
    const aside = ELBOW_ROOM * zoom + GAP;
    const x = middle + aside > furthest ? middle - aside - SIZE.width : middle + aside;
    const y = (this.#feet.y - visible.top) * zoom - SIZE.height - GAP;
    this.element.style.translate = [
      clamp(x, GAP, furthest),
      clamp(y, GAP, height - SIZE.height - GAP),
    ].map((pixels) => `${Math.round(pixels)}px`).join(" ");
  }
}
