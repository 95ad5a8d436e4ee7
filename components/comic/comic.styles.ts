// Panels in rows that reflow. Each is a container, so its words scale with its drawing and no script has to run.

import { css, unsafeCSS } from "lit";
import {
  BORDER,
  CAPTION_COLOR,
  FONT_SIZE,
  GUTTER,
  LINE_HEIGHT,
  PADDING,
  PANEL,
} from "../../src/comic/measures.ts";

/** At this width, words are 13 px. */
const NARROWEST = Math.ceil(PANEL.width * 13 / FONT_SIZE) + 2 * BORDER;
const WIDEST = 440;
/** Firefox resolves no container units in print, so panels have one size there. Two fit across a page. */
const PRINTED = 290;

/** `--fit` is how many panels have room side by side. */
const FITS = [2, 3, 4, 5, 6].map((count) =>
  `@container (min-width: ${count * (NARROWEST + GUTTER) - GUTTER}px) { ol { --fit: ${count}; } }`
);

export const comicStyles = css`
  figure {
    --ink: var(--stk-ink, currentColor);
    --balloon-paper: var(--stk-bubble-background, var(--paper));
    --balloon-ink: var(--stk-bubble-color, currentColor);
    container-type: inline-size;
    max-width: calc(var(--most) * ${WIDEST + GUTTER}px);
    margin: 0 auto;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  /* A width of its own, for parents that take theirs from their content. */
  :host::after {
    content: "";
    display: block;
    width: 640px;
    max-width: 100%;
  }
  figcaption {
    margin-bottom: 0.5em;
    font-size: 1.15em;
    font-weight: bold;
    text-align: center;
    overflow-wrap: anywhere;
    break-after: avoid;
  }
  ol {
    --fit: 1;
    --columns: min(var(--fit), var(--most));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: ${GUTTER}px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  ${unsafeCSS(FITS.join("\n"))} li {
    --pixel: calc(100cqw / ${PANEL.width});
    position: relative;
    container-type: inline-size;
    box-sizing: border-box;
    width: min(${WIDEST}px, (100% + ${GUTTER}px) / var(--columns) - ${GUTTER + 0.1}px);
    overflow: hidden;
    border: ${BORDER}px solid var(--ink);
    border-radius: 3px;
    background: var(--paper);
    break-inside: avoid;
  }
  /* The least height. A taller neighbour adds sky. */
  li::before {
    content: "";
    display: block;
    height: calc(var(--height) * var(--pixel));
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--ink);
    direction: ltr;
    pointer-events: none;
    forced-color-adjust: auto;
  }
  svg,
  p {
    /* The page's own would make the words wider than they were measured. */
    font: 1em var(--font);
    letter-spacing: normal;
    word-spacing: normal;
    text-transform: none;
    text-rendering: geometricPrecision;
  }
  p {
    position: absolute;
    left: calc(var(--left) * var(--pixel));
    bottom: calc(var(--bottom) * var(--pixel));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    box-sizing: border-box;
    width: calc(var(--width) * var(--pixel));
    height: calc(var(--height) * var(--pixel));
    margin: 0;
    color: var(--ink);
    font-size: calc(${FONT_SIZE} * var(--pixel));
    line-height: ${LINE_HEIGHT / FONT_SIZE};
    text-align: center;
    text-indent: 0;
    white-space: pre-line;
    word-break: normal;
    line-break: auto;
    overflow-wrap: anywhere;
    hyphens: manual;
  }
  .broken {
    line-break: anywhere;
  }
  [part~="bubble"]:not([part~="message"]) {
    color: var(--balloon-ink);
  }
  [part~="shout"] {
    font-weight: bold;
  }
  [part="caption"] {
    inset: 0 auto auto;
    inset-inline-start: 0;
    height: auto;
    padding: calc(${PADDING.caption.y} * var(--pixel)) calc(${PADDING.caption.x - 3} * var(--pixel));
    outline: ${BORDER}px solid var(--ink);
    background: color-mix(in srgb, ${unsafeCSS(CAPTION_COLOR)} 35%, var(--paper));
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  [part~="error"] {
    position: static;
    margin-bottom: ${GUTTER}px;
    white-space: pre-wrap;
  }
  /* Paper is white, whatever the page is on a screen. */
  @media print {
    figure {
      --ink: #222;
      --paper: #fff;
      --balloon-paper: #fff;
      --balloon-ink: #222;
      max-width: calc(var(--most) * ${PRINTED + GUTTER}px);
      color: #222;
    }
    li {
      --pixel: ${(PRINTED - 2 * BORDER) / PANEL.width}px;
      flex: none;
      width: ${PRINTED}px;
    }
  }
`;
