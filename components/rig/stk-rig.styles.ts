// The box of a <stk-rig>, which is the same before and after the rest of its code loads.

import { css } from "@lit/reactive-element";

// It sizes like an image: give it a width or a height, and the other follows.
// With `swallowed` content the host gives up its box, and the figure's own box stands in the text.
// It does so too when the page has left the host `boxless`.
export const rigStyles = css`
  :host {
    --width: var(--stk-size, 12em);
  }
  :host(:is(:state(inline), [data-stk-inline])) {
    --width: calc(var(--stk-size, 1.5em) * 0.75);
  }
  /* The width that it takes by itself. Safari 16 has no contain-intrinsic-size. */
  :host(:not(:is(:state(swallowed), :state(boxless), [data-stk-swallowed], [data-stk-boxless])))::before,
  .box::before {
    content: "";
    display: block;
    width: var(--width);
    max-width: 100%;
  }
  slot[name="poster"] {
    position: absolute;
    inset: 0;
    display: block;
  }
  :host,
  :host(:is(:state(swallowed), [data-stk-swallowed])) .box,
  :host(:is(:state(boxless), [data-stk-boxless])) .box {
    display: inline-block;
    position: relative;
    aspect-ratio: 1;
    min-width: 0;
    max-width: 100%;
  }
  :host(:is(:state(inline), [data-stk-inline])),
  :host(:is(:state(inline), [data-stk-inline]):is(:state(swallowed), [data-stk-swallowed])) .box,
  :host(:is(:state(inline), [data-stk-inline]):is(:state(boxless), [data-stk-boxless])) .box {
    aspect-ratio: 3 / 4;
    margin-top: -0.7em;
    vertical-align: -1px;
  }
  :host(:is(:state(boxless), [data-stk-boxless])) .box {
    width: inherit;
    height: inherit;
  }
  :host(:is(:state(swallowed), [data-stk-swallowed])) {
    display: contents;
  }
  /* A page's rule for its lone rigs must not give this one a row of the stage. */
  :host(:is(:state(staged), [data-stk-staged])),
  ::slotted(stk-action) {
    display: none !important;
  }
`;
