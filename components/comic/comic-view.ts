// Reads a comic's source, lays it out in the page's font, and renders the panels. Once that is done nothing runs:
// CSS reflows and recolours them.

import { html, nothing, type ReactiveController, type ReactiveElement, render } from "lit";
import { type Comic, layOutComic } from "../../src/comic/comic.ts";
import { drawPanel } from "../../src/comic/draw-panel.ts";
import { measureWith } from "../../src/comic/lettering.ts";
import { usualColumns } from "../../src/comic/measures.ts";
import { readingOf } from "../../src/comic/reading.ts";
import type { Work } from "../../src/engine/slices.ts";
import type { Recording } from "../../src/engine/survey.ts";
import { FEATURES } from "../../src/features/index.ts";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { Palette } from "../../src/render/pen.ts";
import { SvgPen } from "../../src/render/svg-pen.ts";
import type { ExportFormat, ExportOptions } from "../export/options.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { emitWarnings } from "../shared/events.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import type { SourceTracker } from "../shared/source-tracker.ts";
import { followStrings, localize } from "../shared/strings.ts";
import { ChildWatcher } from "../source/child-watcher.ts";
import { loadSourceCast } from "../source/load-cast.ts";
import { readSource, type Source } from "../source/read-source.ts";
import type { SourceHost } from "../source/source-kind.ts";
import { comicStyles } from "./comic.styles.ts";
import { Drawings } from "./drawings.ts";
import { panelTemplate, properties } from "./panel-template.ts";

export type ComicHost = ReactiveElement & SourceHost & { columns?: number | null; childChanged(): void };

interface Drawn {
  comic: Comic;
  drawings: Drawings;
  font: string;
  /** Changes when a web font arrives and the words need other room. */
  textWidth: number;
}

const loadExport = lazy(() => import("./export-comic.ts"));

/** The style sheet gives these, so a change of theme needs no new drawing. */
const COLORS = {
  ink: "currentColor",
  paper: "var(--paper)",
  accent: "var(--accent)",
  bubble: { ink: "var(--balloon-ink)", paper: "var(--balloon-paper)" },
};

let ruler: CanvasRenderingContext2D | undefined;

function getRuler(): CanvasRenderingContext2D {
  // As the panels' words are set. Otherwise a web font's letters are rounded to whole pixels.
  const style = { textRendering: "geometricPrecision" };
  return ruler ??= Object.assign(document.createElement("canvas").getContext("2d")!, style);
}

function measure(text: string, font: string): number {
  return Object.assign(getRuler(), { font }).measureText(text).width;
}

/** Measuring also has the browser fetch the faces that the words need. */
function widthOfWords({ scene }: Recording, font: string): number {
  const characters = [...new Set(JSON.stringify([scene.objects, scene.script]))].join("");
  return measure(characters, `16px ${font}`) + measure(characters, `bold 16px ${font}`);
}

function* draw(recording: Recording, font: string, former?: Drawn): Work<Drawn> {
  const palette: Palette = { ...COLORS, font };
  const textWidth = widthOfWords(recording, font);
  const comic = yield* layOutComic(recording, measureWith(getRuler(), palette));
  const drawings = new Drawings(former?.drawings);
  for (const panel of comic.panels) {
    const pen = new SvgPen({ css: "", measure });
    drawPanel(pen, comic, panel, palette);
    drawings.add(panel, pen.shapes);
    yield;
  }
  return { comic, drawings, font, textWidth };
}

export class ComicView implements ReactiveController {
  readonly children: ChildWatcher;
  readonly #host: ComicHost;
  readonly #tracker: SourceTracker;
  #source?: Source;
  #recording?: Recording;
  #drawn?: Drawn;

  constructor(host: ComicHost, tracker: SourceTracker) {
    this.#host = host;
    this.#tracker = tracker;
    this.children = new ChildWatcher(host);
    host.renderRoot.replaceChildren();
    addStyles(host, comicStyles);
    host.addController(this);
    followStrings(host);
  }

  get scene(): Scene | undefined {
    return this.#source?.scene;
  }

  /** Does all that can fail or take time. The result puts the panels in place. */
  async prepare(given: string | object | null, signal: AbortSignal): Promise<() => void> {
    const source = await readSource(this.#host, given, undefined, this.#source);
    const { scene, url, warnings, locate } = source;
    const cast = await loadSourceCast(scene, url, warnings).catch(locate);
    signal.throwIfAborted();
    const recording = { features: FEATURES, scene, cast };
    const drawn = await withoutBlocking(draw(recording, this.#font(), this.#drawn), signal);
    return () => {
      [this.#source, this.#recording, this.#drawn] = [source, recording, drawn];
      this.hostUpdated();
      emitWarnings(this.#host, [...warnings, ...drawn.comic.warnings]);
      this.#followFont();
    };
  }

  async export(format: ExportFormat, options?: ExportOptions): Promise<Blob> {
    const recording = this.#recording!;
    return (await loadExport()).exportComic(this.#host, recording, format, options);
  }

  hostConnected(): void {
    this.#host.ownerDocument.fonts.addEventListener("loadingdone", this.#followFont);
    this.#followFont();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.fonts.removeEventListener("loadingdone", this.#followFont);
  }

  hostUpdated(): void {
    const { problem } = this.#tracker;
    const error = html`<div part="error" role="alert" ?hidden=${!problem}>${problem?.message}</div>`;
    const content = this.#drawn ? this.#figure(this.#drawn) : html`<slot name="poster"></slot>`;
    render([error, content], this.#host.renderRoot);
  }

  #figure({ comic, drawings, font }: Drawn): unknown {
    const { panels, scene: { title }, isRightToLeft } = comic;
    const asked = Math.floor(Number(this.#host.columns));
    const most = Math.min(panels.length, asked >= 1 ? asked : usualColumns(panels.length));
    const reading = readingOf(comic, localize);
    return html`
      <figure ${properties({ most, font })}>
        ${title ? html`<figcaption part="title" dir="auto">${title}</figcaption>` : nothing}
        <ol role="list" aria-label=${localize("Comic")} dir=${isRightToLeft ? "rtl" : "ltr"}>
          ${panels.map((panel, at) => panelTemplate(panel, drawings.elements[at], reading[at]))}
        </ol>
      </figure>
    `;
  }

  #font(): string {
    const style = getComputedStyle(this.#host);
    return style.getPropertyValue("--stk-bubble-font").trim() || style.fontFamily || "sans-serif";
  }

  #followFont = async (): Promise<void> => {
    const [recording, before, font] = [this.#recording, this.#drawn, this.#font()];
    if (!recording || !before || !this.#host.isConnected) return;
    if (font === before.font && widthOfWords(recording, font) === before.textWidth) return;
    const drawn = await withoutBlocking(draw(recording, font));
    if (this.#drawn !== before) return;
    this.#drawn = drawn;
    this.#host.requestUpdate();
    return this.#followFont();
  };
}
