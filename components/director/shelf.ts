// The row of choices that opens over the tools while something is being placed.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { poseBody } from "../../src/animation/pose-handles.ts";
import { type Spawnable, wearing } from "../../src/authoring/director/palette.ts";
import { objectPart } from "../../src/authoring/director/parts.ts";
import { lazy } from "../../src/lazy.ts";
import { emptyBox } from "../../src/math/box.ts";
import { drawFigure } from "../../src/render/draw-figure.ts";
import { inkBox } from "../../src/rig/body.ts";
import { defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { BUNDLED_FIGURES, loadBundledFigure } from "../shared/bundled-figures.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { DIRECTOR_ICONS as ICONS } from "./icons.ts";

export interface Character {
  title: string;
  spawnable: Spawnable;
}

/** Device pixels; twice the size in the styles. */
const PORTRAIT = { width: 72, height: 104 };

let bundled: Character[] = [];
const loadBundled = lazy(async () =>
  bundled = await Promise.all(
    BUNDLED_FIGURES.map(async ({ name, title }) => ({
      title,
      spawnable: wearing(name, await loadBundledFigure(name)),
    })),
  )
);

/** The bundled figures, once they have loaded. Asking starts that, and the panels render again after it. */
export function bundledCharacters(director: Director): Character[] {
  // Without them the built-in figure and files still work, and the next render tries again.
  if (!bundled.length) loadBundled().then(() => director.refresh(), () => {});
  return bundled;
}

function paintPortrait(canvas: Element | undefined, { figure: worn }: Spawnable): void {
  if (!(canvas instanceof HTMLCanvasElement)) return;
  // The ink colour can be read only once the canvas is in the page.
  queueMicrotask(() => {
    const figure = worn ? mountFigure(worn.drawing) : defaultMountedFigure();
    const body = poseBody(figure, {}, { x: 0, y: 0 }, 1);
    const { left, top, right, bottom } = inkBox(body, figure, emptyBox());
    const { width, height } = Object.assign(canvas, PORTRAIT);
    const zoom = 0.94 * Math.min(width / (right - left), height / (bottom - top));
    const pen = canvas.getContext("2d")!;
    pen.setTransform(zoom, 0, 0, zoom, (width - zoom * (left + right)) / 2, height - 2 - zoom * bottom);
    drawFigure(pen, figure, body, getComputedStyle(canvas).color, 2.2 / zoom);
  });
}

const painters = new WeakMap<Spawnable, (canvas?: Element) => void>();

function characterButton(director: Director, { title, spawnable }: Character): TemplateResult {
  // Lit calls a ref again whenever it is another function.
  if (!painters.has(spawnable)) painters.set(spawnable, (canvas) => paintPortrait(canvas, spawnable));
  return html`
    <button
      type="button"
      class="button character"
      data-figure=${spawnable.figure?.name ?? ""}
      data-tip=${title}
      aria-label=${title}
      aria-pressed=${director.tools.chosen.actor === spawnable}
      @click=${(event: MouseEvent) => choose(director, spawnable, event)}
    ><canvas ${ref(painters.get(spawnable))}></canvas></button>
  `;
}

function choose({ tools, panels, input }: Director, spawnable: Spawnable, event: Event): void {
  tools.place(tools.shelf!, spawnable);
  panels.focusCanvas();
  if (!(event as UIEvent).detail) input.offerGhost();
}

function characters(director: Director): unknown[] {
  const { stickman } = objectPart({ type: "actor" }).palette;
  const all = [
    { title: localize(stickman.label), spawnable: stickman },
    ...bundledCharacters(director).map(({ title, spawnable }) => ({ title: localize(title), spawnable })),
  ];
  const fromFile = {
    id: "figure-file",
    label: localize("From a .stk file…"),
    icon: ICONS.open,
    run: () => director.browse(".stk", true),
  };
  return [all.map((character) => characterButton(director, character)), commandButton(fromFile)];
}

export function shelfBar(director: Director): unknown {
  const { shelf, chosen } = director.tools;
  if (!shelf) return nothing;
  const choices = shelf === "actor"
    ? characters(director)
    : Object.entries(objectPart({ type: shelf }).palette).map(([name, item]) =>
      commandButton({
        id: name,
        label: localize(item.label),
        icon: item.icon,
        checked: chosen[shelf] === item,
        run: (event) => choose(director, item, event),
      }, { labelled: true, kind: "shrinks" })
    );
  if (choices.length < 2) return nothing;
  return html`<div class="panel bar shelf" role="group" aria-label=${
    localize("What to place")
  }>${choices}</div>`;
}
