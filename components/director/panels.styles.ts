// Where the director's panels sit, and the looks that only it has. The shared look is in shared/authoring.

import { css, type CSSResult } from "lit";

const layout = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }
  .authoring {
    --edge: 10px;
    --bar: calc(var(--control) + 8px);
    --inner: calc(var(--bar) + 2 * var(--edge));
    --notice-bottom: calc(var(--inner) + 28px);
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  :is(p, ol, ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  :is(.main, .modes, .tools, .zoom, .above-tools, .sides, .selection-menu, .welcome) {
    position: absolute;
  }
  .main {
    top: var(--edge);
    left: var(--edge);
  }
  .modes {
    top: var(--edge);
    left: 50%;
    translate: -50%;
  }
  .modes .primary {
    min-width: 82px !important;
  }
  .tools {
    bottom: var(--edge);
    left: 50%;
    translate: -50%;
  }
  .authoring .tools .button[aria-pressed="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .zoom {
    bottom: var(--edge);
    left: var(--edge);
  }
  .percent {
    min-width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .above-tools {
    inset: auto var(--edge) calc(var(--inner) - 2px);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
  }
  .hint {
    padding: 2px 9px;
    border-radius: 7px;
    background: color-mix(in srgb, var(--panel) 88%, transparent);
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .hint:empty {
    padding: 0;
  }
  .shelf {
    max-width: 100%;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .authoring .character {
    padding: 3px;
  }
  .character canvas {
    width: 36px;
    height: 52px;
  }
  .selection-menu {
    top: 0;
    left: 0;
    visibility: hidden;
  }
  .welcome {
    inset: 22% var(--edge) auto;
    display: grid;
    justify-items: center;
    gap: 8px;
    color: var(--text);
    font-size: 14px;
    text-align: center;
    text-wrap: balance;
  }
  .welcome .title {
    font-size: 22px;
    font-weight: 600;
  }
  .welcome .panel {
    margin-top: 8px;
  }
`;

const sides = css`
  .sides {
    inset: var(--inner) var(--edge);
    display: flex;
    align-items: start;
  }
  .authoring .side {
    display: flex;
    flex-direction: column;
    width: 264px;
    max-height: 100%;
    padding: 0;
    outline: none;
  }
  .authoring .drawer {
    width: 280px;
  }
  .inspector {
    margin-inline-start: auto;
  }
  .authoring .header {
    flex: none;
    gap: 6px;
    min-height: var(--bar);
    padding: 4px 4px 4px 12px;
  }
  .header .heading {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .authoring .input.name {
    flex: 1;
    border-color: transparent;
    background: none;
    font-weight: 600;
  }
  .authoring .input.name:is(:hover, :focus) {
    background: var(--well);
  }
  .authoring .body {
    grid-template-columns: minmax(0, 1fr);
    padding: 2px 12px 12px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  .authoring .body .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .authoring .body > .divider {
    margin: 2px -12px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 10px;
  }
  .authoring .pair .input[type="number"] {
    width: 66px;
    appearance: textfield;
  }
  .pair .input::-webkit-inner-spin-button {
    display: none;
  }
  .authoring .button.small {
    min-width: calc(var(--control) - 6px);
    min-height: calc(var(--control) - 6px);
  }
  .small .icon,
  .row .icon {
    scale: 0.88;
  }
  .authoring :is(.button.quiet, .adder > .button) {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .authoring .field:has([name="text"]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  .authoring .input[name="text"] {
    width: 100%;
  }
  .authoring .input::placeholder {
    color: var(--muted);
    opacity: 0.85;
  }
  .adder {
    display: grid;
  }
  summary {
    width: fit-content;
    padding-block: 4px;
    border-radius: 4px;
    color: var(--muted);
    cursor: pointer;
  }
  details > .stack {
    padding-top: 4px;
  }
`;

const lists = css`
  :is(.queue, .objects, .rules) {
    margin-inline: -6px;
    border-radius: 8px;
  }
  .authoring .button.row {
    display: flex;
    justify-content: start;
    width: 100%;
    padding: 0 8px 0 6px;
    text-align: start;
  }
  .words {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .authoring .row[aria-selected="true"] {
    background: var(--chosen);
  }
  .number {
    flex: none;
    min-width: 18px;
    border-radius: 9px;
    color: var(--muted);
    font-size: 11px;
    line-height: 18px;
    text-align: center;
  }
  .running .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .done > .row {
    color: var(--muted);
  }
  .done > .row .icon {
    opacity: 0.5;
  }
  .when.muted {
    font-size: 11px;
  }
  .queue .open {
    margin-block: 2px;
    border-radius: 8px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .action-form {
    padding: 8px 8px 4px;
  }
  .row-tools {
    justify-self: end;
  }
  /* The row's buttons share a line with "More" while that is shut. */
  details:not([open]) + .row-tools {
    margin-top: -32px;
  }
  .authoring .button.rule {
    flex: 1;
    padding-block: 7px;
    overflow-wrap: anywhere;
  }
  .clause {
    padding: 8px 10px;
    border-radius: 8px;
    box-shadow: inset 0 0 0 1px var(--line);
    margin-inline: -4px;
  }
  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .authoring .input.word {
    width: auto;
    max-width: 150px;
    field-sizing: content;
  }
  .authoring .sentence .word {
    border-color: transparent;
    background: var(--chosen);
  }
  .authoring .object-choice {
    gap: 0;
    min-width: 0;
  }
`;

const narrow = css`
  @container (width < 960px) {
    .authoring .main .shrinks {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }
  @container (width < 700px) {
    .authoring {
      --edge: 6px;
    }
    .authoring .button.shrinks {
      gap: 0;
      min-width: var(--control) !important;
      padding: 0;
      font-size: 0;
    }
    .authoring :is(.zoom, .tools [data-command="hand"], .tools .divider, .main > .divider, .by-keys) {
      display: none;
    }
    .tools {
      left: var(--edge);
      translate: none;
    }
    .modes {
      inset: auto var(--edge) var(--edge) auto;
      translate: none;
    }
    .sides {
      flex-direction: column;
      justify-content: end;
    }
    .authoring .side {
      width: 100%;
      max-height: 58%;
    }
    /* There is room for one sheet, and for none while something on the stage is being pointed out. */
    .authoring :is(.drawer + .inspector),
    .authoring:is([data-tool="pick"], :has(.shelf)) .side {
      display: none;
    }
    .authoring:has(.side):not([data-tool="pick"], :has(.shelf)) .above-tools {
      inset: var(--inner) var(--edge) auto;
    }
  }
  @media (hover: none) {
    .menu kbd {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .authoring :is(.row[aria-selected="true"], .running .number) {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;

export const panelStyles: CSSResult = css`
  ${layout} ${sides} ${lists} ${narrow}
`;
