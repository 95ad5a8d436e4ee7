// The editor's layout: the drawing with a column beside it, or under it when the element is narrow.

import { css } from "lit";

export const workspaceStyles = css`
  .authoring {
    --notice-bottom: 84px;
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: clip;
    border: 1px solid color-mix(in srgb, currentColor 16%, transparent);
    border-radius: 12px;
  }
  .authoring[inert] {
    opacity: 0.5;
  }
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 240px;
    height: 100%;
  }
  .board {
    position: relative;
  }
  .marks {
    /* What the bars and the hint cover, with room for the head's turning handle. The figure is fitted inside it. */
    scroll-padding: 76px 8px 80px;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .locked .marks {
    touch-action: auto;
  }
  .top,
  .bottom {
    position: absolute;
    z-index: 1;
    inset: 8px 8px auto;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 6px;
    pointer-events: none;
  }
  slot {
    display: flex;
    gap: 6px;
    margin-inline-start: auto;
    pointer-events: auto;
  }
  .bottom {
    inset: auto 8px 8px;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
  }
  .hint {
    grid-column: 1 / -1;
    justify-self: center;
  }
  .tools {
    grid-area: 2 / 2;
  }
  .zoom {
    grid-area: 2 / 3;
    justify-self: end;
  }
  .authoring [part="error"] {
    inset: 60px 8px auto;
    padding: 8px 12px;
    box-shadow: 0 0 0 1px var(--danger);
  }
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-inline-start: 1px solid var(--line);
  }
  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: min(300px, 38cqh);
    padding: 6px 6px 4px 10px;
  }
  .locked .side {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .locked .preview {
    height: auto;
  }
  stk-rig {
    width: 100%;
    height: 100%;
  }
  .preview .bar {
    color: var(--text);
  }
  .preview .field {
    flex: 1;
  }
  .inspector {
    padding: 10px;
    overflow: auto;
    border-top: 1px solid var(--line);
    /* A shade at the bottom edge says that there is more. The first layer covers it at the end. */
    background:
      linear-gradient(var(--panel), var(--panel)) bottom / 100% 14px no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--text) 22%, transparent)) bottom / 100% 14px
      no-repeat,
      var(--panel);
    color: var(--text);
    scrollbar-width: thin;
  }
  .authoring .inspector {
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  .authoring .buttons .button {
    flex: 1;
    min-width: 0;
  }
  .gallery {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 76px));
    gap: 2px;
  }
  .authoring .gallery .button {
    flex-direction: column;
    gap: 3px;
    padding: 6px 0 4px;
    font-size: 12px;
  }
  .gallery span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .gallery .muted {
    margin-top: -3px;
    font-size: 11px;
  }
  .authoring .button.clear {
    justify-self: end;
    margin-top: -8px;
    font-size: 12px;
  }
  .gallery canvas {
    position: static;
    width: 64px;
    height: 64px;
  }
  .authoring select.input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .authoring .moods {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .moods canvas {
    position: static;
    width: min(44px, 100% - 6px);
    height: auto;
    margin-block: 3px;
    border-radius: 6px;
  }
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 5px 12px;
  }
  @container (width < 820px) {
    .authoring .zoom {
      display: none;
    }
    .roomy {
      position: absolute;
      clip-path: inset(50%);
    }
    .authoring .button.labelled:has(.roomy) {
      padding: 0;
    }
  }
  @container (width < 620px) and (aspect-ratio < 1.4) {
    .layout {
      grid-template: minmax(0, 1fr) min(184px, 34cqh) / minmax(0, 1fr);
    }
    .side {
      grid-template: minmax(0, 1fr) / 38% minmax(0, 1fr);
      border: 0;
      border-top: 1px solid var(--line);
    }
    .preview {
      height: auto;
      padding: 2px 0 2px 6px;
    }
    .preview .field > span {
      position: absolute;
      clip-path: inset(50%);
    }
    .inspector {
      border: 0;
      border-inline-start: 1px solid var(--line);
    }
  }
  @container (width < 620px) or (height < 440px) {
    .authoring :is(.top, .tools) {
      gap: 0;
    }
    .top,
    .bottom {
      inset-inline: 4px;
      column-gap: 0;
    }
    .modes {
      margin-inline-start: auto;
    }
    slot {
      margin: 0;
    }
    ::slotted(*) {
      margin: 4px;
    }
    .authoring .tools .button {
      min-width: min(var(--control), 9.4cqw);
    }
  }
  /* A phone on its side: the tools stand beside the figure, which has the whole height. */
  @container (height < 440px) and (aspect-ratio >= 1.4) {
    .layout {
      grid-template-columns: minmax(0, 1fr) min(240px, 36cqw);
    }
    .marks {
      scroll-padding: 8px 8px 24px 92px;
    }
    @container (width < 700px) {
      .marks {
        scroll-padding-top: 48px;
      }
    }
    .top {
      top: 4px;
    }
    .bottom {
      bottom: 4px;
      grid-template-columns: auto 1fr;
    }
    .authoring .tools {
      grid-area: 1 / 1;
      display: grid;
      grid-template-columns: auto auto;
    }
    .authoring .tools:has(.labelled) {
      grid-template-columns: auto;
      justify-items: stretch;
    }
    .authoring .tools .button {
      justify-content: center;
      min-height: min(var(--control), 20cqh - 14px);
    }
    .hint {
      grid-area: 1 / 2;
      font-size: 12px;
    }
    .notices {
      --notice-bottom: 8px;
    }
    .authoring .zoom {
      display: none;
    }
    .preview {
      grid-template: minmax(0, 1fr) / 38% minmax(0, 1fr);
      height: 30cqh;
      padding: 2px;
    }
    .preview .field > span {
      position: absolute;
      clip-path: inset(50%);
    }
    .preview .bar {
      flex-wrap: wrap;
      align-content: center;
    }
  }
`;
