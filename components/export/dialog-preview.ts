// The small picture at the top of the Export dialog, and the length of the film, both found in the background.

import { toSeconds } from "../../src/math/ticks.ts";
import { Reel } from "../../src/render/export/reel.ts";
import type { Span } from "../../src/render/export/span.ts";
import { chooseLook, type ExportSource } from "./export-file.ts";
import { loadFonts } from "./fonts.ts";
import { Job } from "./job.ts";

/** Device pixels: sharp up to a pixel ratio of 2. */
const ROOM = { width: 664, height: 280 };

export class DialogPreview {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Known a moment after the first picture is asked for. */
  span?: Span;

  readonly #source: ExportSource;
  readonly #reel: Reel;
  readonly #onSpan: () => void;
  #drawing?: AbortController;

  constructor(source: ExportSource, onSpan: () => void) {
    this.#source = source;
    this.#reel = new Reel(source.subject, chooseLook(source, "png", {}));
    this.#onSpan = onSpan;
    this.canvas.className = "preview";
    this.canvas.ariaHidden = "true";
  }

  /** Without `seconds`, it shows the scene's most telling moment. */
  async show(background: string | undefined, seconds?: number): Promise<void> {
    this.stop();
    const { signal } = this.#drawing = new AbortController();
    const job = new Job({ signal });
    const reel = this.#reel;
    const { canvas } = this;
    Object.assign(reel.look, chooseLook(this.#source, "png", { background }));
    try {
      await loadFonts(this.#source);
      this.span ??= await job.run(reel.span());
      this.#onSpan();
      await job.run(reel.cutTo(seconds ?? toSeconds((await job.run(reel.survey())).posterTick)));
    } catch {
      // It was overtaken, or the scene cannot run, which exporting reports.
      return;
    }
    const { width, height } = reel.look;
    const scale = Math.min(ROOM.width / width, ROOM.height / height);
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    canvas.classList.toggle("clear", background === "transparent");
    const pen = canvas.getContext("2d")!;
    pen.scale(canvas.width / width, canvas.height / height);
    reel.draw(pen);
  }

  stop(): void {
    this.#drawing?.abort();
  }
}
