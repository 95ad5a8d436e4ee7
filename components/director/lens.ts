// The director's own camera. It frames the scene by itself until the user moves it or starts work.

import { frameScene, frameStance, reveal, USUAL_ZOOM } from "../../src/authoring/director/framing.ts";
import { type Insets, type Viewport, zoomBy } from "../../src/authoring/shared/viewport.ts";
import type { Box } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { StageHandle } from "../player/plugin.ts";

/** CSS pixels. Below this, unless the stage is low, the side panels become one sheet at the bottom, as in the styles. */
const NARROW_WIDTH = 700;
const LOW_ASPECT = 1.6;
const SIDE_PANEL = 292;

export class Lens {
  readonly #stage: StageHandle;
  readonly #onChange: () => void;
  #viewport: Viewport = { x: 0, y: 0, zoom: USUAL_ZOOM, width: 0, height: 0 };
  #isHeld = false;
  /** Where to go back to after a close-up. */
  #beforeCloseUp: Viewport | null = null;

  constructor(stage: StageHandle, onChange: () => void) {
    this.#stage = stage;
    this.#onChange = onChange;
  }

  get viewport(): Viewport {
    const { width, height } = this.#stage.size;
    if (width !== this.#viewport.width || height !== this.#viewport.height) {
      const resized = { ...this.#viewport, width, height };
      this.#viewport = this.#isHeld ? resized : frameScene(resized, this.#stage.run, this.#insets());
      this.#onChange();
    }
    return this.#viewport;
  }

  set viewport(viewport: Viewport) {
    this.#viewport = viewport;
    this.#isHeld = true;
    this.#onChange();
  }

  get isNarrow(): boolean {
    const { width, height } = this.#stage.size;
    return width < NARROW_WIDTH && width < LOW_ASPECT * height;
  }

  get percent(): number {
    return Math.round(100 * this.viewport.zoom / USUAL_ZOOM);
  }

  /** Keeps the picture where it is through later resizes. */
  hold(): void {
    this.#isHeld = true;
  }

  zoom(factor: number): void {
    this.viewport = zoomBy(this.viewport, factor);
  }

  fit(panels?: { left: boolean; right: boolean }): void {
    this.viewport = frameScene(this.viewport, this.#stage.run, this.#insets(panels));
    this.#isHeld = false;
  }

  reveal(box: Box, panels: { left: boolean; right: boolean }): void {
    this.viewport = reveal(this.viewport, box, this.#insets(panels));
  }

  closeUp(feet: Vec): void {
    this.#beforeCloseUp ??= this.viewport;
    this.viewport = frameStance(this.viewport, feet, this.#insets());
  }

  endCloseUp(): void {
    if (this.#beforeCloseUp) this.viewport = this.#beforeCloseUp;
    this.#beforeCloseUp = null;
  }

  #insets({ left = false, right = false } = {}): Insets {
    if (!this.isNarrow) {
      const bottom = Math.min(110, this.#stage.size.height / 4);
      return { left: left ? SIDE_PANEL : 24, right: right ? SIDE_PANEL : 24, top: 64, bottom };
    }
    return { left: 8, right: 8, top: 64, bottom: left || right ? this.#stage.size.height * 0.6 : 150 };
  }
}
