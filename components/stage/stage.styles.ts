// The stage's box, which is the same before and after its player loads.

import { css } from "@lit/reactive-element";

export const stageStyles = css`
  :host {
    display: grid;
    grid-template: minmax(3rem, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: 100%;
    aspect-ratio: 2;
  }
  /* A width of its own, as a video has, for parents that take theirs from their content. */
  :host::after {
    content: "";
    width: 640px;
    max-width: 100%;
  }
  @media (max-width: 600px) {
    :host {
      aspect-ratio: 3 / 2;
    }
    /* A story needs room for its caption and its bubbles. */
    :host(:where(:state(scripted))) {
      aspect-ratio: 5 / 4;
    }
    :host(:where(:state(scripted)[controls])) {
      aspect-ratio: 1;
    }
  }
  :host([editable]:not([editable="false"])) {
    height: clamp(min(520px, 88svh), 80vh, 680px);
  }
  :host([overlay]:not([overlay="false"])) {
    position: fixed;
    inset: 0;
    aspect-ratio: auto;
    pointer-events: none;
  }
  ::slotted([slot="poster"]) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
`;
