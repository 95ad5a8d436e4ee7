// Where the director's bars and panels sit, wide and narrow. The shared look is in shared/authoring.

import { css, type CSSResult } from "lit";

const layout = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }
  .authoring {
    --edge: 10px;
    --bar: calc(var(--control) + 8px);
    --inner: calc(var(--bar) + 2 * var(--edge));
    --notice-bottom: calc(var(--inner) + 28px);
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  :is(p, ol, ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  :is(.main, .modes, .tools, .zoom, .above-tools, .sides, .selection-menu, .welcome) {
    position: absolute;
  }
  .main {
    top: var(--edge);
    left: var(--edge);
  }
  .modes {
    top: var(--edge);
    left: max(50%, 408px);
    translate: -50%;
  }
  .modes .primary {
    min-width: 82px !important;
  }
  .tools {
    bottom: var(--edge);
    left: 50%;
    translate: -50%;
  }
  .zoom {
    bottom: var(--edge);
    left: var(--edge);
  }
  .percent {
    min-width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .above-tools {
    inset: auto var(--edge) calc(var(--inner) - 2px);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
  }
  .authoring .hint .icon {
    width: 16px;
    height: 16px;
    margin-inline-end: 5px;
    vertical-align: -3px;
  }
  /* Over the hint, where a small stage has no room for both. */
  :is(.side, .shelf) {
    position: relative;
    z-index: 1;
  }
  .shelf {
    max-width: 100%;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .authoring .character {
    padding: 3px;
  }
  .character canvas {
    width: 36px;
    height: 52px;
  }
  .selection-menu {
    top: 0;
    left: 0;
    visibility: hidden;
  }
  .welcome {
    inset: 22% var(--edge) auto;
    display: grid;
    justify-items: center;
    gap: 8px;
    color: var(--text);
    font-size: 14px;
    text-align: center;
    text-wrap: balance;
  }
  .welcome .title {
    font-size: 22px;
    font-weight: 600;
  }
  .welcome .panel {
    margin-top: 8px;
  }
`;

const narrow = css`
  @container (width < 1140px) {
    .authoring .main .shrinks {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }
  @container (width < 700px) {
    .authoring {
      --edge: 6px;
      --control: min(38px, 10.5cqw);
    }
    .authoring .button.shrinks {
      gap: 0;
      min-width: var(--control) !important;
      padding: 0;
      font-size: 0;
    }
    .authoring :is(.zoom, .tools [data-command="hand"], .tools .divider, .main > .divider, .by-keys) {
      display: none;
    }
    .main {
      /* Its six buttons share what the clock leaves. */
      --control: min(38px, (100cqw - 148px) / 6);
    }
    /* The tools share what the three modes leave. */
    .authoring .tools {
      left: var(--edge);
      gap: 0;
      max-width: calc(100% - 3 * var(--control) - 28px);
      overflow-x: auto;
      translate: none;
    }
    .authoring .tools .button {
      flex: 0 1 auto;
      width: var(--control);
      min-width: 24px;
    }
    .modes {
      inset: auto var(--edge) var(--edge) auto;
      translate: none;
    }
    /* There is room for one panel, and for none while something on the stage is being pointed out. */
    .authoring :is(.drawer + .inspector),
    .authoring:is([data-tool="pick"], :has(.shelf)) .side {
      display: none;
    }
  }
  /* Upright, the panels are one sheet at the bottom. */
  @container (width < 700px) and (aspect-ratio < 1.6) {
    .sides {
      flex-direction: column;
      justify-content: end;
    }
    .authoring .side {
      width: 100%;
      max-height: 58%;
    }
    .authoring .side .pair .input[type="number"] {
      width: 64%;
    }
    .authoring:has(.side):not([data-tool="pick"], :has(.shelf)) .above-tools {
      inset: var(--inner) var(--edge) auto;
    }
  }
  @container (height < 360px) {
    .character canvas {
      width: 25px;
      height: 36px;
    }
  }
  @media (forced-colors: active) {
    .authoring :is(.row[aria-selected="true"], .running .number) {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;

export const layoutStyles: CSSResult = css`
  ${layout} ${narrow}
`;
