// The look of the page's speech bubbles. It needs `baseStyles` beside it.

import { css } from "@lit/reactive-element";

// All paint is set on the bubble: Firefox turns an inherited `--paper` black where a child sets any of its own.
export const bubbleStyles = css`
  [part="bubbles"],
  [part~="bubble"],
  [part~="bubble"] > svg {
    position: absolute;
    top: 0;
    left: 0;
  }
  [part~="bubble"] {
    z-index: 1;
    width: max-content;
    min-width: 1em;
    padding: 0.5em 0.8em;
    color: var(--stk-bubble-color, inherit);
    font-family: var(--stk-bubble-font, inherit);
    font-size: var(--stk-bubble-font-size, var(--text-size, clamp(13px, 1em, 18px)));
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    fill: var(--stk-bubble-background, var(--paper));
    stroke: currentColor;
    stroke-width: 4px;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  [part~="shout"] {
    font-weight: bold;
  }
  [part~="bubble"] > svg {
    z-index: -1;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
  }
  [part="bubble-text"] {
    overflow: hidden auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  @media print {
    [part="bubbles"] {
      inset: 0;
    }
    [part~="bubble"] {
      top: var(--shift-y, 0);
      left: var(--shift-x, 0);
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
  @media screen and (prefers-reduced-motion: no-preference) {
    [part~="bubble"] {
      animation: pop 0.2s cubic-bezier(0.3, 1.5, 0.6, 1);
    }
  }
  @keyframes pop {
    from {
      scale: 0.5;
    }
  }
`;
