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
  [part="caption"]:not(:empty) {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-content: center;
    box-sizing: border-box;
    min-height: var(--band);
    padding: 0.4em 0.7em;
    background: color-mix(in srgb, var(--accent) 12%, var(--paper));
    font-size: var(--text-size);
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  /* The director's bars are along the top. */
  :host([editable]:not([editable="false"])) [part="caption"]:not(:empty) {
    inset: 64px 8px auto;
    width: fit-content;
    min-height: 0;
    margin-inline: auto;
    border-radius: 0.5em;
    pointer-events: none;
  }
  .layer {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
  [part="steps"] {
    display: flex;
    justify-content: center;
    direction: ltr;
  }
  [part~="play-button"] {
    position: absolute;
    z-index: 4;
    right: 0;
    bottom: 0;
  }
  .held > [part~="play-button"] {
    inset: calc(var(--band, 0px) + 8px) auto auto 8px;
    width: 48px;
    height: 48px;
    border: 2px solid;
    background: var(--paper);
    opacity: 1;
  }
  [part="error"] {
    z-index: 3;
    padding-right: 40px;
    white-space: pre-line;
  }
  ::slotted(:is(br, stk-action, stk-rule, stk-script, stk-prop, stk-area, stk-terrain, stk-text, stk-arrow)) {
    display: none !important;
  }
  /* What else a story's stage holds is for readers without scripts. */
  .story::slotted(:not(stk-controls, stk-timeline, stk-timestamp-badge)) {
    display: none !important;
  }
  ::slotted(p) {
    margin: 0 !important;
    line-height: 0;
  }
  /* The picture keeps its shape on paper, and the stage grows to hold a transcript. */
  @media print {
    :host {
      height: auto !important;
      aspect-ratio: auto !important;
    }
    .frame {
      aspect-ratio: auto !important;
    }
    .picture {
      aspect-ratio: var(--picture-shape, 2);
      break-inside: avoid;
    }
    [part="caption"] {
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    /* Firefox prints the screen's picture, scaled to the paper, so the words must follow. */
    @supports (-moz-appearance: none) and (scale: tan(atan2(1px, 1px))) {
      .picture {
        container-type: inline-size;
      }
      .picture > * {
        --shrink: tan(atan2(100cqw, var(--picture-width)));
      }
      [part~="bubble"] {
        scale: var(--shrink);
      }
      [part="caption"]:not(:empty) {
        min-height: calc(var(--band) * var(--shrink));
        font-size: calc(var(--text-size) * var(--shrink));
      }
    }
    .layer,
    [part="controls"],
    [part="steps"],
    [part="badge"],
    [part~="play-button"] {
      display: none !important;
    }
  }
`;
