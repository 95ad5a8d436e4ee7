// The round icon buttons of the controls. A stage without controls uses the play button too.

import { css } from "@lit/reactive-element";
import { create, createSvg, setAttributes } from "../shared/dom.ts";
import { localize } from "../shared/strings.ts";
import type { Player } from "../stage/player.ts";

/** Paths on a 24 by 24 grid. */
export const ICONS = {
  play: "M8 5.5v13L18.5 12z",
  pause: "M7.5 6h1.5v12H7.5zM15 6h1.5v12H15z",
  replay: "M5 4.5V9h4.5M5.3 9A7.3 7.3 0 1 1 5 14",
  reset: "M6.5 6v12M17.5 6.5v11L10 12z",
  back: "M14.5 7l-5 5 5 5",
  forward: "M9.5 7l5 5-5 5",
};

export const buttonStyles = css`
  .round {
    display: grid;
    place-content: center;
    flex: none;
    width: 36px;
    height: 36px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    color: inherit;
    background: none;
    opacity: 0.8;
    cursor: pointer;
    touch-action: manipulation;
  }
  .round:focus-visible {
    outline-offset: -2px;
  }
  .round:disabled {
    opacity: 0.35;
    cursor: default;
  }
  @media (hover: hover) {
    .round:enabled:hover {
      box-shadow: inset 0 0 0 30px color-mix(in srgb, currentColor 12%, transparent);
      opacity: 1;
    }
  }
  .round svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .round [d$="z"] {
    fill: currentColor;
  }
`;

export class IconButton {
  readonly element: HTMLButtonElement;
  /** Without one, the button is disabled. */
  #player: Player | null = null;
  #path = createSvg("path");

  constructor(press: (player: Player) => unknown, part = "button") {
    const icon = createSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, this.#path);
    this.element = create("button", { class: "round", part }, icon);
    this.element.addEventListener("click", () => press(this.#player!));
  }

  show(player: Player | null, icon: string, label: string): void {
    this.#player = player;
    setAttributes(this.#path, { d: icon });
    setAttributes(this.element, { "aria-label": label, title: label, disabled: !player });
  }
}

export class PlayButton extends IconButton {
  constructor() {
    super((player) => player.toggle(), "button play-button");
  }

  follow(player: Player | null): void {
    if (player?.isPlaying) this.show(player, ICONS.pause, localize("Pause"));
    else if (player?.playback.isAtEnd) this.show(player, ICONS.replay, localize("Replay"));
    else this.show(player, ICONS.play, localize("Play"));
  }
}
