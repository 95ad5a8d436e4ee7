// The stage's box, which is the same before and after its player loads.

import { css } from "@lit/reactive-element";

export const stageStyles = css`
  :host {
    --shape: 2;
  }
  .frame {
    display: contents;
  }
  :host,
  :host(:is(:state(boxless), [data-stk-boxless])) .frame {
    position: relative;
    display: grid;
    grid-template: minmax(3rem, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: 100%;
    aspect-ratio: var(--shape);
  }
  :host(:is(:state(boxless), [data-stk-boxless])) .frame {
    height: inherit;
  }
  /* A width of its own, as a video has, for parents that take theirs from their content. */
  .frame::after {
    content: "";
    width: 640px;
    max-width: 100%;
  }
  @media (max-width: 600px) {
    :host {
      --shape: 3 / 2;
    }
    /* A story needs room for its caption and its bubbles. */
    :host(:where(:is(:state(scripted), [data-stk-scripted]))) {
      --shape: 5 / 4;
    }
    :host(:where(:is(:state(scripted), [data-stk-scripted])[controls])) {
      --shape: 1;
    }
  }
  :host([editable]:not([editable="false"])),
  :host([editable]:not([editable="false"]):is(:state(boxless), [data-stk-boxless])) .frame {
    height: clamp(min(520px, 88svh), 80vh, 680px);
  }
  :host([overlay]:not([overlay="false"])),
  :host([overlay]:not([overlay="false"]):is(:state(boxless), [data-stk-boxless])) .frame {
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
