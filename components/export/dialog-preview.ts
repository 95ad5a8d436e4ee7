// The small picture at the top of the Export dialog, and the length of the film, both found in the background.

import { toSeconds } from "../../src/math/ticks.ts";
import type { Size } from "../../src/render/camera.ts";
import { FrameRenderer } from "../../src/render/export/frame-renderer.ts";
import type { TimeRange } from "../../src/render/export/time-range.ts";
import { type ExportSource, paintComic, resolveSettings } from "./export-file.ts";
import { loadFonts } from "./fonts.ts";
import type { ExportOptions } from "./options.ts";
import { TaskRunner } from "./task-runner.ts";

/** Device pixels: sharp up to a pixel ratio of 2. */
const MAX_SIZE = { width: 664, height: 280 };

export class DialogPreview {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Known a moment after the first picture is asked for. */
  range?: TimeRange;

  readonly #source: ExportSource;
  readonly #renderer: FrameRenderer;
  readonly #onRange: () => void;
  #drawing?: AbortController;

  constructor(source: ExportSource, onRange: () => void) {
    this.#source = source;
    this.#renderer = new FrameRenderer(source.subject, resolveSettings(source, "png", {}));
    this.#onRange = onRange;
    this.canvas.className = "preview";
    this.canvas.ariaHidden = "true";
  }

  /** Without `seconds`, it shows the scene's poster frame. */
  async show(background: string | undefined, seconds?: number): Promise<void> {
    this.stop();
    const { signal } = this.#drawing = new AbortController();
    const runner = new TaskRunner({ signal });
    const renderer = this.#renderer;
    Object.assign(renderer.settings, resolveSettings(this.#source, "png", { background }));
    try {
      await loadFonts(this.#source);
      this.range ??= await runner.run(renderer.range());
      this.#onRange();
      await runner.run(renderer.seek(seconds ?? toSeconds((await runner.run(renderer.survey())).posterTick)));
    } catch {
      // A newer preview aborted this one, or the scene cannot run. The export itself reports the latter.
      return;
    }
    renderer.draw(this.#penFor(renderer.settings, background));
  }

  async showComic(options: ExportOptions): Promise<void> {
    this.stop();
    const { signal } = this.#drawing = new AbortController();
    // As in `show`, the export itself reports a failure.
    const comic = await paintComic(this.#source, options, new TaskRunner({ signal })).catch(() => null);
    if (!comic || signal.aborted) return;
    const pen = this.#penFor(comic.canvas, options.background);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(comic.canvas, 0, 0);
  }

  /** Clears the canvas, and scales a picture of some size to it. */
  #penFor({ width, height }: Size, background?: string): CanvasRenderingContext2D {
    const { canvas } = this;
    const scale = Math.min(MAX_SIZE.width / width, MAX_SIZE.height / height);
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    canvas.classList.toggle("clear", background === "transparent");
    const pen = canvas.getContext("2d")!;
    pen.scale(canvas.width / width, canvas.height / height);
    return pen;
  }

  stop(): void {
    this.#drawing?.abort();
  }
}
