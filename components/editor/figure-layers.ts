// Paints the figure only where it has changed. While a part is dragged, what lies behind it stays on the lower
// canvas and what lies in front is kept as a bitmap, so a move costs one part, however detailed the rest.

import { drawGuide, drawMarks, drawParts } from "../../src/authoring/editor/draw-editor.ts";
import type { EditorSession } from "../../src/authoring/editor/session.ts";
import { type Viewport, viewportTransform } from "../../src/authoring/shared/viewport.ts";
import { PART_NAMES, type PartName } from "../../src/format/figure.ts";
import { DRAWING_ORDER } from "../../src/rig/body.ts";
import type { Surface } from "../shared/surface.ts";

const BACK_TO_FRONT = DRAWING_ORDER.map((bone) => PART_NAMES[bone]);

export class FigureLayers {
  readonly #lower: Surface;
  readonly #upper: Surface;
  readonly #front = document.createElement("canvas");
  /** What each layer was last painted from. */
  readonly #painted = new Map<object, unknown[]>();

  constructor(lower: Surface, upper: Surface) {
    this.#lower = lower;
    this.#upper = upper;
  }

  paint(session: EditorSession, viewport: Viewport, dragged?: PartName): void {
    const { palette, ratio } = this.#lower;
    const { figure: { body_parts, proportions, face }, alone, mood, isArranging, view: { target } } = session;
    const { a, b, c, d, e, f } = viewportTransform(viewport);
    const pixel = 1 / viewport.zoom;
    const shared = [proportions, alone, isArranging, target, viewport, palette.ink, palette.accent, ratio];
    const isStale = (layer: object, names: PartName[]): boolean =>
      this.#renew(layer, [
        ...shared,
        dragged,
        mood,
        names.includes("head") && face,
        ...names.map((name) => body_parts[name]),
      ]);

    const split = dragged ? BACK_TO_FRONT.indexOf(dragged) : Infinity;
    const [behind, inFront] = [BACK_TO_FRONT.slice(0, split), BACK_TO_FRONT.slice(split + 1)];
    if (isStale(this.#lower, behind)) {
      const pen = this.#lower.begin();
      pen.transform(a, b, c, d, e, f);
      drawGuide(pen, session, palette, pixel);
      drawParts(pen, session, behind, palette, pixel);
    }

    const pen = this.#upper.begin();
    pen.transform(a, b, c, d, e, f);
    if (isStale(this.#front, inFront)) {
      // Sizing a canvas wipes it, and at no size it holds no memory.
      this.#front.width = dragged ? pen.canvas.width : 0;
      this.#front.height = pen.canvas.height;
      const frontPen = this.#front.getContext("2d")!;
      frontPen.setTransform(pen.getTransform());
      drawParts(frontPen, session, inFront, palette, pixel);
    }
    if (dragged && this.#front.width * this.#front.height) {
      drawParts(pen, session, [dragged], palette, pixel);
      pen.save();
      pen.resetTransform();
      pen.drawImage(this.#front, 0, 0);
      pen.restore();
    }
    drawMarks(pen, session, palette, pixel);
  }

  /** Notes a layer's inputs, and says whether they are new. */
  #renew(layer: object, inputs: unknown[]): boolean {
    const before = this.#painted.get(layer);
    this.#painted.set(layer, inputs);
    return !before || inputs.some((input, index) => input !== before[index]);
  }
}
