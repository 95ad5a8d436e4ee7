// The insides of a lone rig, added to its shadow root when their code loads.

import { css } from "@lit/reactive-element";

export const loneRigStyles = css`
  :host(:not(:is(:state(swallowed), [data-stk-swallowed]))) slot {
    display: none;
  }
  .box {
    position: absolute;
    inset: 0;
  }
  [part="pause"] {
    position: absolute;
    inset: auto 0 0 auto;
    display: grid;
    place-items: center;
    width: min(32px, 100%);
    aspect-ratio: 1;
    padding: 0;
    border: 1px solid;
    border-radius: 50%;
    background: var(--paper);
    color: inherit;
    cursor: pointer;
    opacity: 0;
  }
  .box:hover [part="pause"],
  [part="pause"]:focus-visible,
  :host(:not(:is(:state(inline), [data-stk-inline]))) .still {
    opacity: 1;
  }
  :host(:is(:state(inline), [data-stk-inline])) .box:not(:hover) .still:not(:focus-visible) {
    inset: 0 0 auto auto;
    scale: 0.5;
    transform-origin: top right;
    opacity: 1;
  }
  [part="pause"]::before {
    content: "";
    width: 40%;
    height: 40%;
    background: currentColor;
    forced-color-adjust: none;
    clip-path: polygon(5% 0, 38% 0, 38% 100%, 62% 100%, 62% 0, 95% 0, 95% 100%, 5% 100%);
  }
  [part="pause"].still::before {
    clip-path: polygon(15% 0, 100% 50%, 15% 100%);
  }
  @media print {
    [part="pause"] {
      display: none;
    }
  }
  :host(:is(:state(inline), [data-stk-inline])) [part~="error"] {
    inset: 100% auto auto 0;
    width: 14em;
    max-height: none;
  }
`;
