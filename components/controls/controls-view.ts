// What <stk-controls> shows. It only asks; the stage decides.

import { css, html, nothing, type TemplateResult } from "lit";
import { toTicks } from "../../src/math/ticks.ts";
import { shortClock } from "../../src/render/clock-text.ts";
import { provideStage, StageLink } from "../player/stage-link.ts";
import { buttonStyles, iconButton, ICONS, playButton, stepButtons } from "../shared/buttons.ts";
import { localize } from "../shared/strings.ts";
import type { StageControl } from "./elements.ts";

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
  :host(:is(:state(boxless), [data-stk-boxless])) [role="group"] {
    height: 44px;
    container-type: inline-size;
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
  constructor(control: StageControl) {
    super(control, [buttonStyles, controlsStyles]);
    provideStage(control.renderRoot, () => this.stage);
  }

  render(): TemplateResult {
    const { stage } = this;
    const { time = 0, duration = NaN, speed = 1 } = stage ?? {};
    const total = duration >= 0 ? shortClock(toTicks(Math.max(duration, time))) : "–:––";
    // A speed that the page set joins the list.
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const options = speeds.map((value) =>
      html`<option value=${value} .selected=${value === speed}>${value}×</option>`
    );
    const steps = stage?.hasScript ? stepButtons(stage) : stage?.host.editable && [
      iconButton(ICONS.back, localize("Previous frame"), () => stage.step(-1)),
      iconButton(ICONS.forward, localize("Next frame"), () => stage.step(1)),
    ];
    const transcript = stage?.hasScript && !stage.host.editable && !stage.host.overlay && iconButton(
      ICONS.transcript,
      stage.showsTranscript ? localize("Hide the transcript") : localize("Show the transcript"),
      () => stage.showsTranscript = !stage.showsTranscript,
    );
    return html`
      <div role="group" aria-label=${localize("Playback")} class=${steps ? "stepping" : ""}>
        ${playButton(stage)}${iconButton(ICONS.reset, localize("Reset"), stage && (() => stage.reset()))}
        ${steps || nothing}
        <stk-timeline part="timeline"></stk-timeline>
        <span part="time">${shortClock(toTicks(time))}<span class="total"> / ${total}</span></span>
        ${transcript || nothing}
        <select class="round" part="speed" aria-label=${localize("Speed")} ?disabled=${!stage}
          @change=${this.#setSpeed}>${options}</select>
      </div>
    `;
  }

  #setSpeed({ target }: Event): void {
    this.stage!.host.speed = Number((target as HTMLSelectElement).value);
  }
}
