// The Script panel's rows.

import { css, type CSSResult } from "lit";

export const scriptStyles: CSSResult = css`
  .authoring .script-drawer {
    width: 360px;
  }
  .script {
    margin-inline: -6px;
  }
  .script li {
    border-radius: 8px;
  }
  .script .open {
    margin-block: 2px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .script .running {
    background: var(--chosen);
  }
  .script [data-dragged] {
    position: relative;
    z-index: 1;
    background: var(--chosen);
    box-shadow: 0 2px 8px #0004;
  }
  .step {
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: var(--control);
  }
  .step .number {
    width: calc(var(--control) - 6px);
    height: calc(var(--control) - 6px);
    margin-inline-start: 2px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    font-family: inherit;
    cursor: grab;
    touch-action: none;
  }
  .script li:not(.running) .number {
    background: var(--well);
  }
  .authoring .step .word {
    flex: none;
    max-width: 90px;
    font-weight: 600;
  }
  .authoring .step :is(.line, .summary) {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .summary {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-inline-start: 4px;
    cursor: pointer;
  }
  .authoring .script .step .input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
  .authoring .script .step .word {
    appearance: none;
  }
  .composer {
    gap: 4px;
  }
`;
