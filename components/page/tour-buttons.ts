// Skip, Back and Next, and their keys: the same in a bubble that waits for the reader and in a <stk-tour>.

import { css, html, nothing, type TemplateResult } from "lit";
import { localize } from "../shared/strings.ts";

/** A button is left out when its action is. */
export interface TourChoices {
  back?(): void;
  next?(): void;
  skip(): void;
  /** In place of `next`: the element that the reader is to click. Enter does that too. */
  clickTarget?: Element;
  /** Next is then called Done, and there is nothing to skip. */
  isLast?: boolean;
}

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

export const tourButtonStyles = css`
  [part="tour"] {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.4em;
    margin: 0.5em 0 0.2em;
    pointer-events: auto;
  }
  [part="tour"]:focus {
    outline: none;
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
    touch-action: manipulation;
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

export function tourButtons(choices: TourChoices): TemplateResult {
  const { next, isLast } = choices;
  const button = (name: "skip" | "back" | "next", label: string): unknown =>
    choices[name]
      ? html`<button part="tour-button ${name}" @click=${() => choices[name]!()}>${label}</button>`
      : nothing;
  const buttons = [
    isLast && next ? nothing : button("skip", localize("Skip")),
    button("back", localize("Back")),
    button("next", isLast ? localize("Done") : localize("Next")),
  ];
  return html`
    <div part="tour" role="group" tabindex="-1" aria-label=${localize("Tour")}
      @keydown=${(event: KeyboardEvent) => onTourKey(event, choices)}>${buttons}</div>
  `;
}

/** To Next, or without one to the group, so that Enter goes forward and never back. */
export function focusForward(bubble: ParentNode): void {
  const forward = bubble.querySelector<HTMLElement>("[part~=next]") ?? bubble.querySelector("[part=tour]");
  forward?.focus({ preventScroll: true });
}

function press(target: Element): void {
  const control = target.matches(CONTROLS) ? target : target.querySelector(CONTROLS) ?? target;
  if (control instanceof HTMLElement) control.click();
  else control.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, cancelable: true }));
}

export function onTourKey(event: KeyboardEvent, { back, next, skip, clickTarget }: TourChoices): void {
  const { key, altKey, ctrlKey, metaKey, repeat } = event;
  const source = event.composedPath()[0] as Element;
  // The stage would take Space for play and pause.
  if (key === " " && source.localName === "button") event.stopPropagation();
  const isRightToLeft = getComputedStyle(source).direction === "rtl";
  const actions: Record<string, (() => void) | undefined> = {
    Escape: skip,
    Enter: source.localName === "button" ? undefined : next ?? (clickTarget && (() => press(clickTarget))),
    ArrowLeft: isRightToLeft ? next : back,
    ArrowRight: isRightToLeft ? back : next,
  };
  // A key that is held down must not run through the tour, and press what it comes to.
  if (repeat && key in actions) return event.preventDefault();
  if (!actions[key] || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  actions[key]();
}
