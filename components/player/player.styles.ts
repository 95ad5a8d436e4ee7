// The stage's insides, added to its shadow root when the player loads.

import { css } from "@lit/reactive-element";

export const playerStyles = css`
  .picture {
    position: relative;
    isolation: isolate;
  }
  canvas:focus-visible {
    outline-offset: -2px;
  }
  .layer {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
  [part="steps"] {
    display: flex;
    direction: ltr;
  }
  [part="steps"],
  [part~="play-button"] {
    position: absolute;
    z-index: 4;
    right: 0;
    bottom: 0;
  }
  .held > [part~="play-button"] {
    inset: 8px auto auto 8px;
    width: 48px;
    height: 48px;
    border: 2px solid;
    background: var(--paper);
    opacity: 1;
  }
  [part="error"] {
    z-index: 3;
    padding-right: 40px;
  }
  ::slotted(:is(br, stk-action, stk-move, stk-rule, stk-script, stk-prop, stk-area, stk-terrain)) {
    display: none;
  }
  ::slotted(p) {
    margin: 0 !important;
    line-height: 0;
  }
`;
