// Icons that both authoring tools use. An icon is the path data of a line drawing on a 24 × 24 grid.

import { html, type TemplateResult } from "lit";

export function icon(path: string): TemplateResult {
  return html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${path}></path>
    </svg>
  `;
}

export const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  select: "M6 4l13 7.5-6 1.7-3 5.8z",
  hand:
    "M8 13V6.5a1.5 1.5 0 0 1 3 0V11V5a1.5 1.5 0 0 1 3 0v6V6.5a1.5 1.5 0 0 1 3 0V12V9.5a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-6 6h-1c-2.5 0-4-1-5.2-3L4.7 13a1.4 1.4 0 0 1 2.3-1.5z",
  open: "M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",
  save: "M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4",
  film: "M4 5h16v14H4zM8 5v14m8-14v14M4 9.5h4m-4 5h4m8-5h4m-4 5h4",
  blank: "M6 3h8l4 4v14H6zM14 3v4h4",
  code: "m8 8-4 4 4 4m8-8 4 4-4 4M13.5 5l-3 14",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  magnet: "M5 4h4v8a3 3 0 0 0 6 0V4h4v8a7 7 0 0 1-14 0zM5 8h4m6 0h4",
  flipAcross: "M12 3v3m0 4v4m0 4v3M8.5 7v10H3zm7 0v10H21z",
  flipDown: "M3 12h3m4 0h4m4 0h3M7 8.5h10V3zm0 7h10V21z",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14m6-14v14",
  sliders: "M4 8h8m4 0h4M4 16h4m4 0h8M14 6a2 2 0 1 0 .01 0M10 14a2 2 0 1 0 .01 0",
  figure: "M12 2.5a2.5 2.5 0 1 0 .01 0M12 7.5V14l-4 7m4-7 4 7M6.5 12.5 12 9.5l5.5 3",
  contrast: "M12 3a9 9 0 1 0 .01 0M12 3v18m2-17v16m2-15v14m2-13v12m1.5-10v8",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5m0-8v.01",
  warning: "M12 4 2.5 20h19zM12 10v4m0 3v.01",
} as const;
