// The look of the editor and the director. It applies inside an element of class "authoring" whose
// data-tone comes from tone.ts. For authoring chunks only: a reader never downloads it.

import { css, type CSSResult } from "lit";

const tokens = css`
  .authoring {
    --panel: var(--stk-panel, #fff);
    --text: var(--stk-panel-ink, #1f2328);
    --accent: var(--stk-accent, #2f66e0);
    --on-accent: #fff;
    --danger: #c22b2b;
    --muted: color-mix(in srgb, var(--text) 72%, var(--panel));
    --line: color-mix(in srgb, var(--text) 14%, var(--panel));
    --well: color-mix(in srgb, var(--text) 6%, var(--panel));
    --chosen: color-mix(in srgb, var(--accent) 15%, var(--panel));
    --shadow: 0 0 0 1px rgb(0 0 0 / 0.07), 0 1px 2px rgb(0 0 0 / 0.08), 0 4px 12px rgb(0 0 0 / 0.07);
    --control: 34px;
    color-scheme: light;
    font-size: 13px;
    font-style: normal;
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
  }
  .authoring[data-tone="dark"] {
    --panel: var(--stk-panel, #26282e);
    --text: var(--stk-panel-ink, #eceef1);
    --accent: var(--stk-accent, #86adff);
    --on-accent: #11151c;
    --danger: #ff9a92;
    --chosen: color-mix(in srgb, var(--accent) 24%, var(--panel));
    --shadow: 0 0 0 1px rgb(255 255 255 / 0.1), 0 4px 14px rgb(0 0 0 / 0.4);
    color-scheme: dark;
  }
  @media (pointer: coarse) {
    .authoring {
      --control: 38px;
    }
  }
  .authoring,
  .authoring * {
    box-sizing: border-box;
  }
  .authoring [hidden] {
    display: none !important;
  }
  .authoring :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
`;

const panels = css`
  .authoring .panel {
    padding: 4px;
    border: 0;
    border-radius: 11px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    pointer-events: auto;
  }
  .authoring .bar {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .authoring .stack {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  .authoring .panel.stack {
    padding: 10px;
  }
  .authoring .divider {
    align-self: stretch;
    flex: none;
    min-width: 1px;
    min-height: 1px;
    margin: 4px 2px;
    border: 0;
    background: var(--line);
  }
  .authoring .heading {
    margin: 0;
    font: inherit;
    font-weight: 600;
  }
  .authoring .muted {
    color: var(--muted);
  }
  .authoring .hint {
    margin: 0;
    padding: 2px 9px;
    border-radius: 7px;
    background: color-mix(in srgb, var(--panel) 88%, transparent);
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-user-select: none;
    user-select: none;
  }
  .authoring .hint:empty {
    padding: 0;
  }
  .authoring .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

const buttons = css`
  .authoring .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .authoring .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--control);
    min-height: var(--control);
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .authoring .button.labelled {
    padding: 0 10px;
  }
  @media (hover: hover) {
    .authoring .button:hover {
      background: var(--well);
    }
  }
  .authoring .button:is([aria-pressed="true"], [aria-expanded="true"]) {
    background: var(--chosen);
  }
  .authoring .button.primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .authoring .button.outlined {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .authoring .button:is(:disabled, [aria-disabled="true"]) {
    background: none;
    opacity: 0.38;
    cursor: default;
  }
`;

const floaters = css`
  .authoring :is(.menu, .tooltip) {
    position: fixed;
    inset: auto;
    margin: 0;
  }
  .authoring .menu {
    min-width: 200px;
    max-width: calc(100vw - 16px);
    overflow: auto;
    overscroll-behavior: contain;
  }
  .authoring .menu.stack:not(:popover-open) {
    display: none;
  }
  .authoring .menu > .button {
    display: flex;
    justify-content: start;
    gap: 10px;
    width: 100%;
    padding: 0 10px 0 8px;
    text-align: start;
  }
  .authoring .menu:not(.stack) > .heading {
    padding: 6px 8px 2px;
    color: var(--muted);
    font-size: 12px;
  }
  .authoring .menu .menu-label {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .authoring kbd {
    padding-inline-start: 10px;
    font: inherit;
    font-size: 12px;
    opacity: 0.75;
  }
  @media (hover: none) {
    .authoring kbd {
      display: none;
    }
  }
  .authoring .tooltip {
    max-width: 260px;
    padding: 5px 9px;
    border: 0;
    border-radius: 7px;
    background: var(--text);
    color: var(--panel);
    font-size: 12px;
    pointer-events: none;
  }
  .authoring .notices {
    position: absolute;
    z-index: 2;
    inset: auto 8px var(--notice-bottom, 60px);
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
  .authoring .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 2px 8px;
    max-width: min(520px, 100%);
    padding-inline-start: 12px;
  }
  .authoring .notice p {
    flex: 1 1 160px;
    max-height: 9em;
    margin: 6px 0;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .authoring .notice.error .icon:first-child:not(button *) {
    color: var(--danger);
  }
  .authoring.dropping::after {
    content: "";
    position: absolute;
    inset: 4px;
    border: 2px dashed var(--accent);
    border-radius: 10px;
    pointer-events: none;
  }
`;

const fields = css`
  .authoring .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-width: 0;
  }
  .authoring .field > span {
    color: var(--muted);
  }
  .authoring .input {
    width: 58%;
    min-width: 0;
    min-height: calc(var(--control) - 6px);
    padding: 3px 7px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--well);
    color: var(--text);
    font: inherit;
  }
  .authoring .input[type="number"] {
    width: 76px;
  }
  .authoring .input[type="range"] {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
  .authoring .switch {
    flex: none;
    width: 34px;
    height: 20px;
    margin: 4px 0;
    border-radius: 10px;
    background: radial-gradient(circle, var(--panel) 7px, transparent 7.6px) left / 20px no-repeat;
    background-color: color-mix(in srgb, var(--text) 50%, var(--panel));
    appearance: none;
    cursor: pointer;
  }
  .authoring .switch:checked {
    background-color: var(--accent);
    background-position: right;
  }
  .authoring .switch:disabled {
    opacity: 0.38;
    cursor: default;
  }
  .authoring .switch:focus-visible {
    outline-offset: 2px;
  }
  .authoring .swatches {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 2px;
    margin-top: 4px;
  }
  .authoring .swatch {
    position: relative;
    min-width: 0;
    min-height: 28px;
  }
  .authoring .swatch circle {
    stroke: color-mix(in srgb, var(--text) 25%, transparent);
    stroke-width: 1.2;
    forced-color-adjust: none;
  }
  .authoring .swatch:is([aria-pressed="true"], .chosen) {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .authoring .swatch input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .authoring .swatch:has(input:focus-visible) {
    outline: 2px solid var(--accent);
  }
  @media (pointer: coarse) {
    /* Safari on a phone zooms the page in to any smaller field. */
    .authoring .input {
      font-size: 16px;
    }
    .authoring .swatch {
      min-height: 34px;
    }
  }
`;

const forcedColors = css`
  @media (forced-colors: active) {
    .authoring :is(.panel, .tooltip) {
      border: 1px solid CanvasText;
    }
    .authoring .button:is([aria-pressed="true"], [aria-expanded="true"], .primary) {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
    .authoring .button:is(:disabled, [aria-disabled="true"]) {
      color: GrayText;
      opacity: 1;
    }
    .authoring .switch {
      width: 20px;
      appearance: auto;
    }
    .authoring .divider {
      background: CanvasText;
    }
    .authoring :focus-visible {
      outline-color: Highlight;
      outline-offset: 1px;
    }
  }
`;

export const authoringStyles: CSSResult = css`
  ${tokens} ${panels} ${buttons} ${floaters} ${fields} ${forcedColors}
`;
