// The timeline's look. The drawing is SVG, whose percentages need no inline styles.

import { css } from "@lit/reactive-element";

export const timelineStyles = css`
  :host {
    direction: ltr;
  }
  :host(:is(:state(boxless), [data-stk-boxless])) .frame {
    position: relative;
    height: 36px;
  }
  svg,
  input {
    position: absolute;
    inset: 0;
    height: 100%;
  }
  svg {
    left: 10px;
    width: calc(100% - 20px);
    overflow: visible;
    pointer-events: none;
    stroke-linecap: round;
    stroke-width: 4px;
  }
  input {
    width: 100%;
    margin: 0;
    opacity: 0;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input:disabled {
    cursor: default;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 36px;
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    border: 0;
  }
  [part="track"] {
    stroke: currentColor;
    opacity: 0.25;
  }
  [part="played"] {
    stroke: var(--accent);
  }
  [part="thumb"] {
    fill: var(--accent);
    stroke: var(--paper);
    stroke-width: 2px;
  }
  [part~="mark"] {
    stroke: currentColor;
    opacity: 0.6;
  }
  [part~="speech"] {
    translate: 0 -10px;
    stroke-width: 5px;
  }
  [part~="rule"] {
    translate: 0 8px;
    stroke-width: 2px;
  }
  [part="tip"] {
    position: absolute;
    z-index: 3;
    bottom: calc(100% + 8px);
    left: calc(var(--fraction) * 100%);
    translate: calc(var(--fraction) * -100%);
    max-width: min(90%, 20em);
    padding: 3px 8px;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, currentColor 25%, transparent);
    border-radius: 6px;
    background: var(--paper);
    font-size: 12px;
    line-height: 1.4;
    white-space: nowrap;
    text-overflow: ellipsis;
    pointer-events: none;
  }
  .ring {
    fill: none;
    stroke-width: 2px;
  }
  :focus-visible ~ svg .ring {
    stroke: var(--accent);
  }
`;
