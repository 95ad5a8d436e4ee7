// The round icon buttons of the controls, of a stage without controls, and of an overlay.

import { css, html, type TemplateResult } from "lit";
import { localize } from "./strings.ts";

/** Paths on a 24 by 24 grid. */
export const ICONS = {
  play: "M8 5.5v13L18.5 12z",
  pause: "M7.5 6h1.5v12H7.5zM15 6h1.5v12H15z",
  replay: "M5 4.5V9h4.5M5.3 9A7.3 7.3 0 1 1 5 14",
  reset: "M6.5 6v12M17.5 6.5v11L10 12z",
  back: "M14.5 7l-5 5 5 5",
  dismiss: "M7 7l10 10M17 7L7 17",
  transcript: "M5 7h14M5 12h14M5 17h8",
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

/** Without `press`, the button is disabled. */
export function iconButton(
  icon: string,
  label: string,
  press?: () => unknown,
  part = "button",
): TemplateResult {
  return html`
    <button class="round" part=${part} aria-label=${label} title=${label} ?disabled=${!press}
      @click=${press}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d=${icon}></path>
      </svg>
    </button>
  `;
}

export function stepButtons(stage: { next(): void; previous(): void }): TemplateResult[] {
  // They stay enabled at either end, or the one in use would lose the focus.
  return [
    iconButton(ICONS.back, localize("Previous step"), () => stage.previous()),
    iconButton(ICONS.forward, localize("Next step"), () => stage.next()),
  ];
}

export function playButton(stage?: { isPlaying: boolean; isAtEnd: boolean; toggle(): void }): TemplateResult {
  const [icon, label] = stage?.isPlaying
    ? [ICONS.pause, localize("Pause")]
    : stage?.isAtEnd
    ? [ICONS.replay, localize("Replay")]
    : [ICONS.play, localize("Play")];
  return iconButton(icon, label, stage && (() => stage.toggle()), "button play-button");
}
