// The drawer and the inspector, and the lists and sentences inside them.

import { css, type CSSResult } from "lit";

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
  .clause:has([data-command="remove-effect"]) .sentence {
    position: relative;
    padding-inline-end: 22px;
  }
  [data-command="remove-effect"] {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: -6px;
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

export const sideStyles: CSSResult = css`
  ${sides} ${lists}
`;
