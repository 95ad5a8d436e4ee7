// What an overlay adds to the stage's styles. Nothing takes the pointer unless it says so here.

import { css } from "@lit/reactive-element";

// The border, padding, background and colour undo what the browser gives a popover.
export const overlayStyles = css`
  :host {
    z-index: 1000;
    height: auto;
    margin: 0;
    padding: 0;
    overflow: clip;
    border: 0;
    background: none;
    color: inherit;
  }
  @media print {
    :host {
      display: none;
    }
  }
  /* While the guide is in a dialog. A canvas that is transparent would stop the clock. */
  .masked {
    -webkit-mask-image: linear-gradient(transparent, transparent);
  }
  .ruler {
    position: absolute;
    height: var(--stk-size, 3.5em);
  }
  [part="grip"],
  [part="toolbar"] {
    position: absolute;
    top: 0;
    left: 0;
  }
  [part="grip"] {
    border-radius: 12px;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [part="grip"]:active {
    cursor: grabbing;
  }
  [part="toolbar"] {
    display: flex;
    border-radius: 16px;
    outline: 1.5px solid;
    background: var(--paper);
    opacity: 0;
    transition: opacity 0.15s;
  }
  [part="toolbar"]:is(.near, .pinned):not(.away) {
    opacity: 1;
    pointer-events: auto;
  }
  [part="toolbar"]:has(:focus-visible) {
    opacity: 1;
    pointer-events: auto;
  }
  @supports not selector(:has(a)) {
    [part="toolbar"]:focus-within {
      opacity: 1;
    }
  }
  [part="toolbar"] .round {
    position: static;
    width: 32px;
    height: 32px;
  }
  [part="controls"],
  [part="bubble-text"][tabindex="0"] {
    pointer-events: auto;
  }
  [part~="bubble"] {
    transition: opacity 0.15s;
  }
  .faded:not(:has(:focus-visible)),
  .faded:not(:has(:focus-visible)) * {
    opacity: 0;
    pointer-events: none;
  }
`;
