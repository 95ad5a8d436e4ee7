// What <stk-controls> shows. It only asks; the stage decides.

import { css } from "@lit/reactive-element";
import { toTicks } from "../../src/math/ticks.ts";
import { shortClock } from "../../src/render/clock-text.ts";
import { create, setAttributes, setText } from "../shared/dom.ts";
import { localize } from "../shared/strings.ts";
import { provideStage, StageLink } from "../stage/stage-link.ts";
import { buttonStyles, IconButton, ICONS, PlayButton } from "./buttons.ts";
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
  #play = new PlayButton();
  #reset = new IconButton((player) => player.reset());
  #back = new IconButton((player) => player.step(-1));
  #forward = new IconButton((player) => player.step(1));
  #time = new Text();
  #total = create("span", { class: "total" });
  #speed = create("select", { class: "round", part: "speed" });
  #bar = create(
    "div",
    { role: "group" },
    ...[this.#play, this.#reset, this.#back, this.#forward].map(({ element }) => element),
    create("stk-timeline", { part: "timeline" }),
    create("span", { part: "time" }, this.#time, this.#total),
    this.#speed,
  );

  constructor(part: StagePart) {
    super(part, [buttonStyles, controlsStyles]);
    provideStage(part.renderRoot, () => this.player);
    part.renderRoot.append(this.#bar);
    this.#speed.addEventListener("change", () => this.player!.host.speed = Number(this.#speed.value));
  }

  hostUpdated(): void {
    const { player } = this;
    const steps = !!player?.host.editable;
    setAttributes(this.#bar, { "aria-label": localize("Playback"), class: steps && "stepping" });
    this.#play.follow(player);
    this.#reset.show(player, ICONS.reset, localize("Reset"));
    this.#back.show(player, ICONS.back, localize("Previous frame"));
    this.#forward.show(player, ICONS.forward, localize("Next frame"));
    this.#back.element.hidden = this.#forward.element.hidden = !steps;
    setText(this.#time, shortClock(player?.playback.tick ?? 0));
    setText(
      this.#total,
      ` / ${
        player && player.duration >= 0
          ? shortClock(Math.max(toTicks(player.duration), player.playback.tick))
          : "–:––"
      }`,
    );
    setAttributes(this.#speed, { "aria-label": localize("Speed"), disabled: !player });
    this.#showSpeed(player?.playback.speed ?? 1);
  }

  /** A speed that the page set joins the list. */
  #showSpeed(speed: number): void {
    if (this.#speed.value === String(speed)) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.#speed.replaceChildren(
      ...speeds.map((value) => create("option", { value, selected: value === speed }, `${value}×`)),
    );
  }
}
