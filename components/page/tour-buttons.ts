// Back, Next and Skip in a bubble that waits for the reader.

import { css, html, render } from "lit";
import { addStyles } from "../shared/adopt-styles.ts";
import { localize } from "../shared/strings.ts";

/** A button is left out when its action is. */
export interface TourChoices {
  back?(): void;
  next?(): void;
  skip(): void;
}

const styles = css`
  [part="tour"] {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.4em;
    margin: 0.5em 0 0.2em;
    pointer-events: auto;
  }
  [part~="tour-button"] {
    min-height: 32px;
    padding: 0 0.75em;
    border: 1.5px solid;
    border-radius: 0.9em 0.6em 1em 0.7em / 0.7em 1em 0.6em 0.9em;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    cursor: pointer;
  }
  [part~="tour-button"]:hover {
    text-decoration: underline;
  }
  [part~="skip"] {
    margin-inline-end: auto;
    padding: 0 0.3em;
    border-color: transparent;
  }
  [part~="next"] {
    border-width: 2.5px;
    font-weight: bold;
  }
`;

const KEYS: Record<string, keyof TourChoices> = { ArrowLeft: "back", ArrowRight: "next", Escape: "skip" };

/** Adds the buttons to a bubble, or brings them up to date. `focus` moves the focus to the last of them. */
export function showTourButtons(bubble: HTMLElement, choices: TourChoices, focus: boolean): void {
  const { host } = bubble.getRootNode() as ShadowRoot;
  if (host) addStyles(host, styles);
  const onKey = (event: KeyboardEvent): void => {
    const choice = event.altKey || event.metaKey || event.ctrlKey ? undefined : choices[KEYS[event.key]];
    // The stage would take Space for play and pause.
    if (choice || event.key === " ") event.stopPropagation();
    if (!choice) return;
    event.preventDefault();
    choice();
  };
  const button = (name: keyof TourChoices, label: string): unknown =>
    choices[name] &&
    html`<button part="tour-button ${name}" @click=${() => choices[name]!()}>${label}</button>`;
  render(
    html`
      <div part="tour" role="group" aria-label=${localize("Tour")} @keydown=${onKey}>
        ${button("skip", localize("Skip"))}${button("back", localize("Back"))}${button(
          "next",
          localize("Next"),
        )}
      </div>
    `,
    bubble,
  );
  if (focus) bubble.querySelector<HTMLElement>("button:last-of-type")!.focus({ preventScroll: true });
}

export function hideTourButtons(bubble: HTMLElement): void {
  render(null, bubble);
}
