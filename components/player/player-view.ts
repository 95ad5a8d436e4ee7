// The stage's shadow DOM once its player has loaded.

import { html, nothing, type ReactiveController, render } from "lit";
import { addStyles } from "../shared/adopt-styles.ts";
import { bubbleStyles } from "../shared/bubble.styles.ts";
import { buttonStyles, playButton, stepButtons } from "../shared/buttons.ts";
import type { SourceTracker } from "../shared/source-tracker.ts";
import { followStrings, localize } from "../shared/strings.ts";
import { hasStory } from "../source/source-kind.ts";
import type { Player } from "./player.ts";
import { playerStyles } from "./player.styles.ts";

/** Anything that moves for longer than this many seconds can be paused. */
const LONGEST_UNPAUSABLE = 5;

const KEYS: Record<string, "toggle" | "next" | "previous"> = {
  " ": "toggle",
  ArrowRight: "next",
  ArrowLeft: "previous",
};

export class PlayerView implements ReactiveController {
  #player: Player;
  #source: SourceTracker;

  constructor(player: Player, source: SourceTracker) {
    const { host, canvas } = this.#player = player;
    this.#source = source;
    addStyles(host, bubbleStyles, buttonStyles, playerStyles);
    host.renderRoot.replaceChildren();
    canvas.addEventListener("keydown", (event) => {
      const method = KEYS[event.key];
      const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
      if (!method || !isPlain || player.isInputOwned || method !== "toggle" && !player.hasScript) return;
      event.preventDefault();
      if (!event.repeat) player[method]();
    });
    followStrings(host);
    host.addController(this);
    this.hostUpdated();
  }

  hostUpdated(): void {
    const player = this.#player;
    const { host, canvas, bubbles, layer, scene, loader, autoplay, isInputOwned } = player;
    const message = (this.#source.problem ?? player.playback.problem ?? player.plugins.problem)?.message;
    if (!isInputOwned) {
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", scene.title || localize("A scene with stick figures"));
    }
    if (isInputOwned || host.controls || player.hasScript && (host.stepwise || player.hasControls)) {
      canvas.tabIndex = 0;
    } else canvas.removeAttribute("tabindex");
    const controls =
      html`<stk-controls part="controls" exportparts="button, time, speed, timeline"></stk-controls>`;
    const isBare = !host.controls && !host.editable && !player.hasControls &&
      !player.plugins.own("ownsPlayback");
    const hasSteps = isBare && host.stepwise && player.hasScript;
    const badge = html`<stk-timestamp-badge part="badge"></stk-timestamp-badge>`;
    render(
      html`
        <slot name="poster" ?hidden=${loader.hasScene}></slot>
        <div class="picture ${autoplay.isHeldByReducedMotion ? "held" : ""}">
          ${canvas}${player.picture.caption}${bubbles.element}${layer}
          <div part="error" role="alert" ?hidden=${!message}>${message}</div>
          ${isBare && !hasSteps ? this.#playButton() : nothing}${host.editable ? badge : nothing}
        </div>
        <slot class=${hasStory(host) ? "story" : ""}></slot>
        ${host.controls || host.editable ? controls : nothing}
        ${hasSteps ? html`<div part="steps">${stepButtons(player)}</div>` : nothing}
      `,
      host.renderRoot,
    );
    const { width, height } = player.picture.surface.screenSize;
    const { style } = canvas.parentElement!;
    style.setProperty("--picture-shape", height ? `${width / height}` : "");
    style.setProperty("--picture-width", `${width}px`);
  }

  /** For a stage with no controls of any kind, if the reader may need it. */
  #playButton(): unknown {
    const player = this.#player;
    const { host, mode, duration, speed, scene, autoplay } = player;
    const isLong = host.loop || !(duration <= LONGEST_UNPAUSABLE * speed);
    const needsPlay = autoplay.isHeldByReducedMotion || mode !== "edit" && isLong && scene.objects.length > 0;
    return needsPlay ? playButton(player) : nothing;
  }
}
