// Draws a tour's guide on a small canvas, which it carries about the window.

import type { ReactiveElement } from "lit";
import { type Act, Guide } from "../../../src/features/tour/guide.ts";
import { TAU } from "../../../src/math/scalar.ts";
import { times, type Vec } from "../../../src/math/vec.ts";
import { drawFigure } from "../../../src/render/draw-figure.ts";
import { blendBodies, createBody, openEyes } from "../../../src/rig/body.ts";
import type { MountedFigure } from "../../../src/rig/mounted-figure.ts";
import { FIGURE_HEIGHT } from "../../../src/rig/stature.ts";
import { cancelFrames, requestFrames } from "../../shared/frame-loop.ts";
import { Surface } from "../../shared/surface.ts";
import { Ticker } from "../../shared/ticker.ts";

/** As in callout.styles.ts: the canvas is this many figures high, and the feet are this far down it. */
const CANVAS_FIGURES = 2.4;
const FEET = 0.8;
const TURNING = 60;
/** Units that the guide runs as it first comes in. */
const ENTRANCE = 800;

/** Where the guide stands and what it points at, in viewport pixels. */
export interface Station {
  feet: Vec;
  aim: Vec | null;
  facing: number;
}

export class GuideView {
  readonly surface: Surface;

  #guide?: Guide;
  #ticker = new Ticker();
  #body = createBody();
  #zoom = 1;
  #isStill = false;
  /** Frames for which a resting guide still moves, to aim anew. */
  #turning = 0;
  #onProgress: (fraction: number) => void;

  /** `onProgress` is told on each frame how much of its way the guide has come. */
  constructor(host: ReactiveElement, onProgress: (fraction: number) => void) {
    this.surface = new Surface(host, () => this.#wake());
    this.#onProgress = onProgress;
    host.addController({ hostDisconnected: () => cancelFrames(this.#frame) });
  }

  /** `height` is that of the built-in figure, in CSS pixels. */
  go(figure: MountedFigure, height: number, station: Station, act: Act, scrolls: boolean): void {
    this.#zoom = height / FIGURE_HEIGHT;
    this.#isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const goal = times(station.feet, 1 / this.#zoom);
    if (this.#guide?.figure !== figure) this.#guide = new Guide(figure, { ...goal, x: goal.x - ENTRANCE });
    this.#point(station);
    if (this.#isStill) this.#guide.pose(goal, act);
    else this.#guide.go(goal, act, scrolls);
    this.#ticker.alpha = 1;
    this.#frame(0);
    this.#wake();
  }

  /** The page has moved, and the guide moves with it. */
  follow(station: Station): void {
    if (!this.#guide) return;
    this.#guide.goal = times(station.feet, 1 / this.#zoom);
    this.#point(station);
    this.#carry();
    this.#wake();
    this.#turning = TURNING;
  }

  #point({ aim, facing }: Station): void {
    Object.assign(this.#guide!, { aim: aim && times(aim, 1 / this.#zoom), facing });
  }

  #wake(): void {
    if (this.surface.canvas.isConnected) requestFrames(this.#frame);
  }

  #carry(): void {
    const { x, y } = times(this.#guide!.feet(this.#ticker.alpha), this.#zoom);
    const size = this.#zoom * FIGURE_HEIGHT * CANVAS_FIGURES;
    this.surface.canvas.style.translate = `${Math.round(x - size / 2)}px ${Math.round(y - size * FEET)}px`;
  }

  #frame = (elapsed: number): boolean => {
    const guide = this.#guide;
    if (!guide) return false;
    const moves = !this.#isStill && (!guide.isAtRest || this.#turning-- > 0);
    if (moves) this.#ticker.advance(elapsed, () => guide.step());
    this.#carry();
    if (this.surface.width) this.#draw(guide, moves);
    this.#onProgress(guide.progress(this.#ticker.alpha));
    return moves;
  };

  #draw(guide: Guide, moves: boolean): void {
    const { width, height, ratio, palette } = this.surface;
    const { alpha } = this.#ticker;
    const zoom = this.#zoom;
    const body = blendBodies(guide.previous, guide.motion.body, alpha, this.#body);
    const origin = guide.origin(alpha);
    if (!moves) openEyes(body);
    const pen = this.surface.begin();
    pen.transform(zoom, 0, 0, zoom, width / 2 - origin.x * zoom, height * FEET - origin.y * zoom);
    drawFigure(pen, guide.figure, body, palette.ink, 1 / zoom / ratio);
    if (guide.progress(alpha) < 1) return;
    // A shadow gives it something to stand on.
    pen.save();
    pen.globalCompositeOperation = "destination-over";
    pen.globalAlpha = 0.18;
    pen.fillStyle = palette.ink;
    pen.beginPath();
    pen.ellipse(origin.x, origin.y + 15, 260, 42, 0, 0, TAU);
    pen.fill();
    pen.restore();
  }
}
