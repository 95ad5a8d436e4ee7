// The look of a tour's step. It needs `baseStyles`, `bubbleStyles` and `tourButtonStyles` before it.

import { css } from "@lit/reactive-element";

export const calloutStyles = css`
  :host {
    --size: var(--stk-size, 76px);
    display: contents !important;
  }
  @media print {
    :host {
      display: none !important;
    }
  }
  /* "all" undoes what the browser gives a popover. The rest would be inherited from the page. */
  .layer {
    all: unset;
    position: fixed;
    inset: 0;
    z-index: 2147483647;
    overflow: clip;
    font-style: normal;
    font-weight: normal;
    letter-spacing: normal;
    text-transform: none;
    white-space: normal;
    cursor: auto;
    pointer-events: none;
  }
  .layer > * {
    position: fixed;
    top: 0;
    left: 0;
  }
  [part="spotlight"] {
    border-radius: 10px;
    box-shadow: 0 0 0 200vmax var(--stk-spotlight, rgb(0 0 0 / 0.45));
  }
  .marks {
    inset: 0;
  }
  /* A rim of paper parts thin limbs from the page's text. */
  .layer > canvas {
    inset: 0 auto auto 0;
    width: calc(var(--size) * 2.4);
    height: calc(var(--size) * 2.4);
    filter: drop-shadow(1.5px 0 var(--paper)) drop-shadow(-1.5px 0 var(--paper))
      drop-shadow(0 1.5px var(--paper)) drop-shadow(0 -1.5px var(--paper));
  }
  .unit {
    display: flex;
    align-items: center;
    gap: 18px;
    width: max-content;
    max-width: calc(100% - 24px);
  }
  .unit.bottom {
    align-items: start;
  }
  .unit.top {
    align-items: end;
  }
  .stand {
    flex: none;
    width: calc(var(--size) * 0.75);
    height: var(--size);
  }
  [part~="bubble"] {
    position: relative;
    box-sizing: border-box;
    flex: 0 1 auto;
    min-width: min(13em, 100% - var(--size));
    max-width: 21em;
    padding: 0.75em 1em 0.6em;
    font-size: var(--stk-bubble-font-size, 15px);
    line-height: 1.4;
    text-align: start;
    pointer-events: auto;
    animation: none;
  }
  .travelling [part~="bubble"] {
    opacity: 0;
  }
  .travelling [part~="bubble"],
  .travelling [part="tour"] {
    pointer-events: none;
  }
  .title {
    display: flex;
    align-items: baseline;
    gap: 1em;
    margin-bottom: 0.15em;
  }
  [part="heading"] {
    flex: 1;
    font-weight: bold;
    overflow-wrap: anywhere;
  }
  [part="count"] {
    font-size: 0.8em;
    white-space: nowrap;
    opacity: 0.8;
  }
  [part="bubble-text"] {
    max-height: 40vh;
  }
  [part="tour"] {
    margin-top: 0.7em;
  }
  [part~="skip"] {
    margin-inline-start: -0.4em;
  }
  @media (pointer: coarse) {
    [part~="tour-button"] {
      min-width: 44px;
      min-height: 40px;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .layer:not(.travelling) [part~="bubble"] {
      animation: pop 0.2s cubic-bezier(0.3, 1.3, 0.6, 1);
    }
    .layer > canvas,
    [part="spotlight"] {
      animation: appear 0.25s;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
