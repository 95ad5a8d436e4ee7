// The stage's shadow DOM once its engine has loaded.

import type { ReactiveController } from "lit";
import { buttonStyles, PlayButton } from "../controls/buttons.ts";
import { bubbleStyles } from "../shared/bubble.styles.ts";
import { create, setAttributes, showIn } from "../shared/dom.ts";
import { followStrings, localize } from "../shared/strings.ts";
import { playerStyles } from "./player.styles.ts";
import type { Player } from "./player.ts";

/** Anything that moves for longer than this many seconds can be paused. */
const LONGEST_UNPAUSABLE = 5;

export class PlayerView implements ReactiveController {
  #player: Player;
  #picture: HTMLElement;
  #playButton = new PlayButton();
  #badge = create("stk-timestamp-badge", { part: "badge" });
  #controls = create("stk-controls", { part: "controls", exportparts: "button, time, speed, timeline" });

  /** `error` is the shell's message of a failed load, which moves into the picture. */
  constructor(player: Player, error: HTMLElement) {
    const { host, canvas, bubbles, layer, themeSheet } = this.#player = player;
    const root = host.shadowRoot!;
    const sheets = [bubbleStyles, buttonStyles, playerStyles].map(({ styleSheet }) => styleSheet!);
    this.#picture = create("div", { class: "picture" }, canvas, bubbles.element, layer, error);
    root.adoptedStyleSheets.push(...sheets, themeSheet);
    root.append(this.#picture, create("slot"));
    canvas.addEventListener("keydown", (event) => {
      if (event.key !== " " || player.isInputOwned) return;
      event.preventDefault();
      if (!event.repeat) player.toggle();
    });
    followStrings(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const player = this.#player;
    const { host, canvas, scene } = player;
    if (player.isInputOwned) setAttributes(canvas, { tabindex: 0 });
    else {
      const name = scene.title || localize("A scene with stick figures");
      setAttributes(canvas, { role: "img", "aria-label": name, tabindex: host.controls && 0 });
    }
    this.#playButton.follow(player);
    this.#playButton.element.classList.toggle("inviting", player.autoplay.isHeldForReader);
    showIn(this.#picture, this.#playButton.element, this.#needsPlayButton());
    showIn(this.#picture, this.#badge, host.editable);
    showIn(host.renderRoot, this.#controls, host.controls || host.editable);
  }

  /** A stage with no controls of any kind gets one button, if the reader may need it. */
  #needsPlayButton(): boolean {
    const player = this.#player;
    const { host, mode, duration, scene, autoplay } = player;
    if (host.controls || host.editable || player.hasControls || player.pluginsOwn("ownsPlayback")) {
      return false;
    }
    const isLong = host.loop || !(duration <= LONGEST_UNPAUSABLE * player.playback.speed);
    return autoplay.isHeldForReader || mode !== "edit" && isLong && scene.objects.length > 0;
  }
}
