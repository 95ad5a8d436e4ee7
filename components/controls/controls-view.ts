// What <stk-controls> shows. It only asks; the stage decides.

import { css, html, type TemplateResult } from "lit";
import { toTicks } from "../../src/math/ticks.ts";
import { shortClock } from "../../src/render/clock-text.ts";
import { localize } from "../shared/strings.ts";
import { StageLink } from "../stage/stage-link.ts";
import { buttonStyles, ICONS, renderButton, renderPlayButton } from "./buttons.ts";
import type { StagePart } from "./stage-part.ts";

const SPEEDS = [0.25, 0.5, 1, 1.5, 2, 4];

const controlsStyles = css`
  :host {
    container-type: inline-size;
  }
  [role="group"] {
    display: flex;
    align-items: center;
    box-sizing: border-box;
    height: 100%;
    padding: 0 4px;
    border: 1px solid transparent;
    border-radius: 22px;
    background-color: var(--stk-controls-background, color-mix(in srgb, currentColor 7%, transparent));
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    direction: ltr;
  }
  stk-timeline {
    flex: 1;
    min-width: 0;
    margin-right: 4px;
  }
  [part="time"] {
    margin: 0 4px;
    white-space: nowrap;
  }
  select.round {
    display: block;
    width: 44px;
    border-radius: 18px;
    font: inherit;
    font-weight: 600;
    text-align-last: center;
    appearance: none;
  }
  option {
    background: var(--paper);
  }
  @container (max-width: 420px) {
    .total,
    .stepping [part="time"] {
      display: none;
    }
  }
`;

export class ControlsView extends StageLink {
  constructor(part: StagePart) {
    super(part, [buttonStyles, controlsStyles]);
    this.provideToChildren();
  }

  protected render(): TemplateResult {
    const { player } = this;
    const speed = Number(player?.host.speed ?? 1);
    const speeds = SPEEDS.includes(speed) ? SPEEDS : [...SPEEDS, speed];
    const total = player && player.duration >= 0 ? shortClock(toTicks(player.duration)) : "–:––";
    const steps = player?.host.editable && [
      renderButton({ icon: ICONS.back, label: localize("Previous frame"), press: () => player.step(-1) }),
      renderButton({ icon: ICONS.forward, label: localize("Next frame"), press: () => player.step(1) }),
    ];
    return html`
      <div role="group" aria-label=${localize("Playback")} class=${steps ? "stepping" : ""}>
        ${renderPlayButton(player)}
        ${renderButton({
          icon: ICONS.reset,
          label: localize("Reset"),
          press: player && (() => player.reset()),
        })}
        ${steps || null}
        <stk-timeline part="timeline"></stk-timeline>
        <span part="time">${shortClock(
          player?.playback.tick ?? 0,
        )}<span class="total"> / ${total}</span></span>
        <select class="round" part="speed" aria-label=${localize("Speed")} ?disabled=${!player} @change=${this
          .#setSpeed}>
          ${speeds.map((choice) =>
            html`<option value=${choice} .selected=${choice === speed}>${choice}×</option>`
          )}
        </select>
      </div>
    `;
  }

  #setSpeed = ({ target }: Event): void => {
    this.player!.host.speed = Number((target as HTMLSelectElement).value);
  };
}
