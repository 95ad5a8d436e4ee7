// The size of a <stk-rig> and its pause button.

import { css } from "@lit/reactive-element";

// It sizes like an image: give it a width or a height, and the other follows.
// With `swallowed` content the host gives up its box, and the figure's own box stands in the text.
export const rigStyles = css`
  :host,
  :host(:state(swallowed)) .box {
    display: inline-block;
    position: relative;
    aspect-ratio: 1;
    contain: size;
    contain-intrinsic-size: var(--stk-size, 12em) 0;
    min-width: 0;
    max-width: 100%;
  }
  :host(:state(inline)),
  :host(:state(inline):state(swallowed)) .box {
    aspect-ratio: 3 / 4;
    contain-intrinsic-size: calc(var(--stk-size, 1.5em) * 0.75) 0;
    margin-top: -0.7em;
    vertical-align: -1px;
  }
  :host(:state(swallowed)) {
    display: contents;
  }
  :host(:state(staged)),
  :host(:not(:state(swallowed))) slot,
  ::slotted(stk-action) {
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
  :host(:not(:state(inline))) .still {
    opacity: 1;
  }
  :host(:state(inline)) .box:not(:hover) .still:not(:focus-visible) {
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
  :host(:state(inline)) [part~="error"] {
    inset: 100% auto auto 0;
    width: 14em;
    max-height: none;
  }
`;
