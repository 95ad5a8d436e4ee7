// "Start from…": the blank guide, the plain stickman and the bundled figures, each with its picture.

import { html, type TemplateResult } from "lit";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import { withStandIns } from "../../src/authoring/editor/stand-ins.ts";
import { fitBox, viewportTransform } from "../../src/authoring/shared/viewport.ts";
import type { Figure } from "../../src/format/figure.ts";
import { emptyBox } from "../../src/math/box.ts";
import { drawFigure } from "../../src/render/draw-figure.ts";
import { inkBox } from "../../src/rig/body.ts";
import { DEFAULT_FIGURE } from "../../src/rig/default-figure.ts";
import { guideBody } from "../../src/rig/guide.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { popup } from "../shared/authoring/menu.ts";
import { BUNDLED_FIGURES, loadBundledFigure } from "../shared/bundled-figures.ts";
import { localize } from "../shared/strings.ts";
import { startFrom } from "./file-actions.ts";
import type { Workspace } from "./workspace.ts";

/** Device pixels: sharp up to a pixel ratio of 3. */
const PICTURE_SIZE = 192;
const NO_INSETS = { left: 0, top: 0, right: 0, bottom: 0 };

function loadStarter(name: string): Figure | Promise<Figure> {
  return name === "blank" ? BLANK_FIGURE : name === "stickman" ? DEFAULT_FIGURE : loadBundledFigure(name);
}

async function paint(canvas: HTMLCanvasElement): Promise<void> {
  const figure = mountFigure(withStandIns(await loadStarter(canvas.dataset.figure!)));
  const body = guideBody(figure.proportions);
  const square = { x: 0, y: 0, zoom: 1, width: PICTURE_SIZE, height: PICTURE_SIZE };
  const viewport = fitBox(square, inkBox(body, figure, emptyBox()), NO_INSETS);
  canvas.width = canvas.height = PICTURE_SIZE;
  const pen = canvas.getContext("2d")!;
  pen.setTransform(viewportTransform(viewport));
  drawFigure(pen, figure, body, getComputedStyle(canvas).color, 1 / viewport.zoom);
}

export function gallery(workspace: Workspace): TemplateResult {
  const label = localize("Start from…");
  const starters = [
    { name: "blank", title: localize("Blank") },
    { name: "stickman", title: localize("Stickman") },
    ...BUNDLED_FIGURES.map(({ name, title }) => ({ name, title: localize(title) })),
  ];
  const choose = (event: Event, name: string): void => {
    (event.currentTarget as Element).closest<HTMLElement>("[popover]")!.hidePopover();
    startFrom(workspace, name, () => loadStarter(name));
  };
  const tiles = starters.map(({ name, title }) =>
    html`
      <button type="button" class="button" data-command="start-${name}" @click=${(event: Event) =>
        choose(event, name)}>
        <canvas data-figure=${name} width="0" height="0" aria-hidden="true"></canvas>${title}
      </button>
    `
  );
  const onOpen = (): void => {
    for (const canvas of workspace.host.shadowRoot!.querySelectorAll<HTMLCanvasElement>(".gallery canvas")) {
      // A tile does without its picture, and choosing it tells of the failure.
      paint(canvas).catch(() => {});
    }
  };
  return popup(
    {
      id: "start-menu",
      label,
      icon: ICONS.figure,
      content: html`<span class="roomy">${label}</span>`,
      onOpen,
    },
    html`<span class="heading">${label}</span><div class="gallery">${tiles}</div>`,
  );
}
