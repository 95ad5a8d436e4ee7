// <stk-move> and <stk-key>. They draw nothing, and the code that reads them loads with the first one.

import { css } from "@lit/reactive-element";
import type { Move } from "../../src/format/move.ts";
import { toProblem } from "../../src/format/problem.ts";
import { lazy } from "../../src/lazy.ts";
import { addStyles, restoreStyles } from "../shared/adopt-styles.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { pageMoves } from "../shared/page-moves.ts";
import { reflectAttributes, SceneTag } from "./scene-tag.ts";

const loadReader = lazy(() => import("./load-move.ts"));

/** It may stand anywhere, and must not take a cell of a grid or a gap of a row. */
const moveStyles = css`
  :host {
    display: none !important;
  }
`;

/**
 * A gesture of your own, made of `<stk-key>` children. Its name works in every rig and stage of the page.
 *
 * @tagname stk-move
 * @attr {string} name - What `gesture` calls it. It cannot be a built-in gesture's.
 * @attr {string} src - The URL of a `.move.json` file, in place of children.
 * @fires {CustomEvent<Problem>} stk-error - The move could not be read.
 * @fires {CustomEvent<Problem>} stk-warning - Something in it was skipped.
 */
export class StkMove extends SceneTag {
  #observer = new MutationObserver(() => this.#read());

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!CAN_DRAW) return;
    addStyles(this, moveStyles);
    this.#observer.observe(this, { subtree: true, childList: true, attributes: true });
    this.#read();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#observer.disconnect();
    pageMoves.tags.delete(this);
  }

  /** @internal */
  adoptedCallback(): void {
    restoreStyles(this);
  }

  #read(): void {
    const { tags, listeners } = pageMoves;
    const reading = loadReader().then(({ loadMove }) => loadMove(this));
    const get = (): Promise<Move> => reading.then(({ value }) => value);
    tags.delete(this);
    tags.set(this, get);
    // A stage reports on the keys that are written in it.
    const reports = (): boolean =>
      tags.get(this) === get && !this.matches(":is(stk-stage, stk-comic) :not([src])");
    reading.then(
      ({ warnings }) => reports() && emitWarnings(this, warnings),
      (error) => reports() && emit(this, "stk-error", toProblem(error)),
    );
    for (const listener of listeners) listener();
  }
}

/**
 * A pose that a `<stk-move>` passes through. Points are `x y` on the built-in figure, from between its feet.
 *
 * @tagname stk-key
 * @attr {number} at - Seconds from the start of the move.
 * @attr {string} left-hand - A point, or `eyes`, `mouth`, `head`, `chest` or `hips`.
 * @attr {string} right-hand - A point, or `eyes`, `mouth`, `head`, `chest` or `hips`.
 * @attr {string} left-foot - A point.
 * @attr {string} right-foot - A point.
 * @attr {string} hips - A point.
 * @attr {string} head - A point for the centre of the head.
 * @attr {string} left-elbow - A point that it bends towards.
 * @attr {string} right-elbow - A point that it bends towards.
 * @attr {string} left-knee - A point that it bends towards.
 * @attr {string} right-knee - A point that it bends towards.
 * @attr {number} rotation - Of the whole body about its hips, in degrees forwards.
 * @attr {string} mood - The face from here on.
 * @attr {"smooth" | "linear" | "in" | "out" | "hold"} ease - How the motion goes to the next key.
 */
export class StkKey extends SceneTag {}

reflectAttributes(StkMove, "name src");
reflectAttributes(
  StkKey,
  "at left-hand right-hand left-foot right-foot hips head left-elbow right-elbow left-knee right-knee " +
    "rotation mood ease",
);
