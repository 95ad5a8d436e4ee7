// Styles for every element that draws: the public `--stk-*` colours with their defaults, the
// canvas, and the message of a failed load.

import { css } from "@lit/reactive-element";

// `--paper` is white under dark ink and near black under light ink, so a dark page works unasked.
// The canvas carries the palette in real properties, whose transitions tell Surface of a change.
// `flood-opacity` does nothing; StkElement learns from it that the page has reset the host.
export const baseStyles = css`
  :host {
    --paper: var(--stk-paper, Canvas);
    --accent: var(--stk-accent, #2f6fed);
    position: relative;
    flood-opacity: 0;
  }
  @supports (color: lch(from currentColor l 0 0)) {
    :host {
      --paper: var(--stk-paper, lch(from currentColor clamp(9, (52 - l) * 999, 100) 0 0));
    }
  }
  @media (forced-colors: active) {
    :host {
      --paper: Canvas;
      --accent: Highlight;
    }
    canvas,
    button {
      color: CanvasText !important;
    }
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--stk-ink, inherit);
    flood-color: var(--paper);
    stop-color: var(--accent);
    transition: color 1ms, flood-color 1ms, stop-color 1ms;
  }
  @media print {
    canvas {
      transition: none;
    }
  }
  [part~="error"] {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    box-sizing: border-box;
    padding: 0.5em;
    overflow: auto;
    overflow-wrap: anywhere;
    border: 1px dashed;
    background: var(--paper);
    font-size: 12px;
    line-height: 1.3;
  }
`;
