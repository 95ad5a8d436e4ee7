// The stage's shadow DOM once its engine has loaded.

import { html, type TemplateResult } from "lit";
import { buttonStyles, renderPlayButton } from "../controls/buttons.ts";
import { bubbleStyles } from "../shared/bubble.styles.ts";
import { localize } from "../shared/strings.ts";
import { playerStyles } from "./player.styles.ts";
import type { Player } from "./player.ts";

export const PLAYER_STYLES = [bubbleStyles, buttonStyles, playerStyles];

/** Anything that moves for longer than this many seconds can be paused. */
const LONGEST_UNPAUSABLE = 5;

/** A stage with no controls of any kind gets one button, if the reader may need it. */
function renderOwnButton(player: Player): TemplateResult | null {
  const { host, mode, duration, autoplay: { isHeldForReader } } = player;
  if (host.controls || host.editable || player.hasControls || player.pluginsOwn("ownsPlayback")) return null;
  const isLong = host.loop || !(duration <= LONGEST_UNPAUSABLE * host.speed);
  if (!isHeldForReader && (mode === "edit" || !isLong || !player.scene.objects.length)) return null;
  return renderPlayButton(player, isHeldForReader ? "inviting" : "");
}

export function renderPlayer(player: Player, error: HTMLElement): TemplateResult {
  const { host, canvas, scene } = player;
  const ownsInput = player.pluginsOwn("ownsInput");
  if (!ownsInput) {
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", scene.title || localize("A scene with stick figures"));
  }
  if (host.controls || ownsInput) canvas.tabIndex = 0;
  else canvas.removeAttribute("tabindex");
  return html`
    <div class="picture">
      ${canvas}${player.picture.bubbles.element}${player.reader.render()}${player.layer}${renderOwnButton(
        player,
      )}
      ${host.editable ? html`<stk-timestamp-badge part="badge"></stk-timestamp-badge>` : null}${error}
    </div>
    <slot></slot>
    ${host.controls || host.editable
      ? html`<stk-controls part="controls" exportparts="button, play-button, time, speed, timeline"></stk-controls>`
      : null}
  `;
}
