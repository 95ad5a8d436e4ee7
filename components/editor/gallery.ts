// "Start from…": recent work, the blank guide, the plain stickman and the bundled figures, each with its picture.

import { html, nothing, type TemplateResult } from "lit";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import { withStandIns } from "../../src/authoring/editor/stand-ins.ts";
import { fitBox, viewportTransform } from "../../src/authoring/shared/viewport.ts";
import type { Figure } from "../../src/format/figure.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { emptyBox } from "../../src/math/box.ts";
import { drawFigure } from "../../src/render/draw-figure.ts";
import { inkBox } from "../../src/rig/body.ts";
import { DEFAULT_FIGURE } from "../../src/rig/default-figure.ts";
import { guideBody } from "../../src/rig/guide.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { popup } from "../shared/authoring/menu.ts";
import { clearRecentCommand, whenKept } from "../shared/authoring/recent-entries.ts";
import { BUNDLED_FIGURES, loadBundledFigure } from "../shared/bundled-figures.ts";
import { localize } from "../shared/strings.ts";
import { openRecent, startFrom } from "./file-actions.ts";
import type { Workspace } from "./workspace.ts";

/** Device pixels: sharp up to a pixel ratio of 3. */
const PICTURE_SIZE = 192;
const NO_INSETS = { left: 0, top: 0, right: 0, bottom: 0 };

function loadStarter(name: string): Figure | Promise<Figure> {
  return name === "blank" ? BLANK_FIGURE : name === "stickman" ? DEFAULT_FIGURE : loadBundledFigure(name);
}

interface Tile {
  id: string;
  title: string;
  note?: string;
  load(): Figure | Promise<Figure>;
  choose(): void;
}

async function paint(canvas: HTMLCanvasElement, { load }: Tile): Promise<void> {
  const figure = mountFigure(withStandIns(await load()));
  const body = guideBody(figure.proportions);
  const square = { x: 0, y: 0, zoom: 1, width: PICTURE_SIZE, height: PICTURE_SIZE };
  const viewport = fitBox(square, inkBox(body, figure, emptyBox()), NO_INSETS);
  canvas.width = canvas.height = PICTURE_SIZE;
  const pen = canvas.getContext("2d")!;
  pen.setTransform(viewportTransform(viewport));
  drawFigure(pen, figure, body, getComputedStyle(canvas).color, 1 / viewport.zoom);
}

function starterTiles(workspace: Workspace): Tile[] {
  return [
    { name: "blank", title: localize("Blank") },
    { name: "stickman", title: localize("Stickman") },
    ...BUNDLED_FIGURES.map(({ name, title }) => ({ name, title: localize(title) })),
  ].map(({ name, title }) => {
    const load = (): Figure | Promise<Figure> => loadStarter(name);
    return { id: `start-${name}`, title, load, choose: () => startFrom(workspace, name, load) };
  });
}

function recentTiles(workspace: Workspace): Tile[] {
  return workspace.source.recent.map((entry, index) => ({
    id: `recent-${index}`,
    title: entry.name.replace(/\.stk$/i, "") || localize("Drawing"),
    note: whenKept(entry),
    load: async () => (await readFigure(entry.text)).value,
    choose: () => openRecent(workspace, entry),
  }));
}

function closing(run: (event: Event) => void): (event: Event) => void {
  return (event) => {
    (event.currentTarget as Element).closest<HTMLElement>("[popover]")!.hidePopover();
    run(event);
  };
}

function section(heading: string, tiles: Tile[]): TemplateResult {
  const buttons = tiles.map(({ id, title, note, choose }) =>
    html`
      <button type="button" class="button" data-command=${id} @click=${closing(choose)}>
        <canvas width="0" height="0" aria-hidden="true"></canvas>
        <span dir="auto">${title}</span>${note ? html`<span class="muted">${note}</span>` : nothing}
      </button>
    `
  );
  return html`
    <span class="heading" aria-hidden="true">${heading}</span>
    <div class="gallery" role="group" aria-label=${heading}>${buttons}</div>
  `;
}

function recentSection(workspace: Workspace): TemplateResult | typeof nothing {
  const { source, notices, host } = workspace;
  if (!host.persist) return nothing;
  if (!source.recent.length) {
    return html`<span class="muted">${localize("A drawing that you replace is kept here.")}</span>`;
  }
  const clear = clearRecentCommand(notices, () => source.clearRecent());
  return html`
    ${section(localize("Recent work"), recentTiles(workspace))}
    ${commandButton({ ...clear, run: closing(clear.run) }, { labelled: true, kind: "muted clear" })}
  `;
}

export function gallery(workspace: Workspace): TemplateResult {
  const { host, source } = workspace;
  const label = localize("Start from…");
  const onOpen = async (): Promise<void> => {
    source.refreshRecent();
    host.requestUpdate();
    await host.updateComplete;
    for (const tile of [...recentTiles(workspace), ...starterTiles(workspace)]) {
      const canvas = host.shadowRoot!.querySelector<HTMLCanvasElement>(`[data-command="${tile.id}"] canvas`);
      // A tile does without its picture, and choosing it tells of the failure.
      if (canvas) paint(canvas, tile).catch(() => canvas.width = 0);
    }
  };
  const content = html`<span class="roomy">${label}</span>`;
  return popup(
    { id: "start-menu", label, icon: ICONS.figure, content, onOpen },
    html`${recentSection(workspace)}${section(label, starterTiles(workspace))}`,
  );
}
