// <stk-tour> and <stk-tour-step>. The code that runs a tour loads when one starts.

import { css, type PropertyDeclarations } from "@lit/reactive-element";
import { type CharacterName, characterNamed } from "../../src/format/characters.ts";
import { toProblem } from "../../src/format/problem.ts";
import { lazy } from "../../src/lazy.ts";
import { loadCharacter } from "../../src/rig/load-character.ts";
import { reflectAttributes, SceneTag } from "../scene-tags/scene-tag.ts";
import { BOOLEAN, isOn } from "../shared/boolean-attribute.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { emit } from "../shared/events.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes } from "../shared/typos.ts";
import { hasFinished, readBookmark } from "./memory.ts";
import type { TourRunner } from "./tour-runner.ts";

const loadRunner = lazy(() => import("./tour-runner.ts"));

/**
 * A guide who leads the reader through the `<stk-tour-step>` tags inside it.
 *
 * @tagname stk-tour
 *
 * @fires {CustomEvent<{ index: number }>} stk-tour-step-started - A step is shown.
 * @fires {CustomEvent<{ result: "done" | "skipped" }>} stk-tour-finished - The tour has ended.
 * @fires {CustomEvent<Problem>} stk-warning - A step has a fault, or its target cannot be found.
 * @fires {CustomEvent<Problem>} stk-error - The tour's code or its figure did not load.
 *
 * @cssprop [--stk-size=76px] - The height of the guide.
 * @cssprop [--stk-accent=#2f6fed] - Marks and focus rings.
 * @cssprop --stk-paper - Behind the bubble's words, and around the guide.
 * @cssprop --stk-spotlight - The colour that dims the page. Black at 45 % by default.
 */
export class StkTour extends StkElement {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  static override properties: PropertyDeclarations = {
    character: {},
    src: {},
    autoplay: BOOLEAN,
    persist: {},
    spotlight: BOOLEAN,
  };

  /** A bundled figure, such as `robot` or `cat`. `src` wins over it. */
  declare character?: CharacterName;
  /** The URL of a .stk file. */
  declare src?: string;
  /** Starts when the page has loaded. */
  declare autoplay?: boolean;
  /** A key in `localStorage`. A reader who has finished or skipped the tour does not get it again by `autoplay`. */
  declare persist?: string;
  /** Dims all but the step's target. */
  declare spotlight?: boolean;

  #runner?: TourRunner;

  /** The place of the present step among the `<stk-tour-step>` tags, from 0. It is −1 outside a tour. */
  get index(): number {
    return this.#runner?.index ?? -1;
  }

  /** Starts from the first step, whatever `persist` holds. It resolves when that step has started. */
  start(): Promise<void> {
    return this.#ask((runner) => runner.start());
  }

  /** Goes to the next step, or ends the tour after the last. */
  next(): Promise<void> {
    return this.#ask((runner) => runner.next());
  }

  /** Goes to the step before. */
  previous(): Promise<void> {
    return this.#ask((runner) => runner.previous());
  }

  /** Ends the tour as skipped. */
  stop(): Promise<void> {
    return this.#ask((runner) => runner.finish("skipped"));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override updated(): void {
    checkAttributes(this);
    const wantsToStart = isOn(String(this.autoplay ?? false)) && !hasFinished(this.persist);
    if (this.#runner || wantsToStart || readBookmark()) this.#ask((runner) => runner.update());
  }

  async #ask(call: (runner: TourRunner) => unknown): Promise<void> {
    if (!CAN_DRAW) return;
    const character = characterNamed(this.character);
    // It would be asked for a round of requests later. A failure is reported then.
    if (character && !this.src) loadCharacter(character).catch(() => {});
    try {
      const { TourRunner } = loadRunner.loaded ?? await loadRunner();
      await call(this.#runner ??= new TourRunner(this));
    } catch (error) {
      emit(this, "stk-error", toProblem(error));
    }
  }
}

/**
 * One step of a `<stk-tour>`. Its text is what the guide says.
 *
 * @tagname stk-tour-step
 * @attr {string} selector - The element that the step is about.
 * @attr {string} heading - A title over the text.
 * @attr {string} variant - The mark: `box`, `circle`, `underline`, `highlight`, `bracket` and the rest, or `none`.
 * @attr {string} gesture - A gesture or a move that the guide makes before it points.
 * @attr {string} mood - The guide's mood, such as `happy`.
 * @attr {string} href - The page that the step is on. The tour goes there.
 * @attr {boolean} wait-for-click - The reader goes on by clicking the target, in place of Next.
 * @attr {boolean} optional - Left out if its target cannot be found.
 */
export class StkTourStep extends SceneTag {}

reflectAttributes(StkTourStep, "selector heading variant gesture mood href wait-for-click optional");
