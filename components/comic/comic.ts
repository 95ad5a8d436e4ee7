// The <stk-comic> element: a box and its attributes. It is in every page's first download, so all else is in
// comic-view.ts, which it imports lazily.

import {
  css,
  type PropertyDeclarations,
  type PropertyValues,
  type ReactiveElement,
} from "@lit/reactive-element";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { ExportOptions } from "../export/options.ts";
import { baseStyles } from "../shared/base.styles.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { followPageMoves } from "../shared/page-moves.ts";
import { SourceTracker } from "../shared/source-tracker.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes } from "../shared/typos.ts";
import { prefetchSource } from "../source/prefetch.ts";
import { usesChildren } from "../source/source-kind.ts";
import type { ComicView } from "./comic-view.ts";

const loadView = lazy(() => import("./comic-view.ts"));

const SCENE_PROPERTIES: readonly unknown[] = ["story", "src", "alt", "ground"];

/**
 * Shows a story or a scene as the panels of a comic. It takes the same sources as a stage.
 *
 * @tagname stk-comic
 * @slot poster - Shown until the comic has loaded.
 * @fires stk-load - The panels are in place.
 * @fires stk-error - The story, a figure or a part of the kit did not load.
 * @fires stk-warning - Something in the story was skipped or mended.
 * @csspart title - The story's title, above the panels.
 * @csspart panel - Each panel.
 * @csspart caption - A panel's narration.
 * @csspart bubble - The words in each balloon; also `say`, `think`, `shout` or `message`.
 * @csspart error - The message of a failed load.
 * @cssprop --stk-ink - The colour of figures, borders and captions. Default: the text colour.
 * @cssprop --stk-paper - The fill of panels and balloons. Default: it contrasts with the text.
 * @cssprop --stk-accent - The colour of messages.
 * @cssprop --stk-bubble-font - The font of all that is in the panels. Default: the page's.
 */
export class StkComic extends StkElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        box-sizing: border-box;
        width: 100%;
        min-height: 3rem;
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    story: {},
    src: {},
    alt: {},
    ground: {},
    columns: { type: Number },
    scene: { noAccessor: true, attribute: false },
  };

  /** A story, or a Mermaid sequence diagram, as text. It wins over `src` and child tags. */
  declare story?: string | null;
  /** The URL of a scene file, a `.story.txt` or a `.mmd`. It wins over child tags. */
  declare src?: string;
  /** The title, in place of the story's own. */
  declare alt?: string;
  /** `false` takes the endless floor away. */
  declare ground?: boolean | string;
  /** The most panels in a row. Default: up to 3. */
  declare columns?: number | null;

  #source = new SourceTracker(this);
  #view?: ComicView;
  #scene: Scene | string | null = null;
  #isStale = true;

  constructor() {
    super();
    followPageMoves(this, () => this.#view && this.#reload());
  }

  /** A copy of the scene as plain JSON. Setting it wins over `story`, `src` and child tags; null gives them back. */
  get scene(): Scene | null {
    const scene = this.#source.pending && this.#scene || this.#view?.scene;
    return scene && typeof scene === "object" ? JSON.parse(JSON.stringify(scene)) : null;
  }

  set scene(scene: Scene | string | null | undefined) {
    this.#scene = scene ?? null;
    this.#reload();
  }

  /** Settles when the current source has loaded or failed. */
  get ready(): Promise<void> {
    this.#view?.children.flush();
    return this.#source.ready;
  }

  /** Makes one picture of all the panels. */
  async export(format: "png" | "svg", options?: ExportOptions): Promise<Blob> {
    if (!CAN_DRAW) throw new Error("export() needs a browser with a canvas.");
    // Lit holds back an element that has never been in a page, and its scene would never load.
    this.enableUpdating(true);
    await this.ready;
    return this.#view!.export(format, options);
  }

  /** @internal For a child tag whose property changed. */
  childChanged(): void {
    if (usesChildren(this) && this.#scene === null) this.#reload();
  }

  override requestUpdate(...change: Parameters<ReactiveElement["requestUpdate"]>): void {
    const [name, before] = change;
    if (SCENE_PROPERTIES.includes(name) && Reflect.get(this, name!) !== before) this.#reload();
    super.requestUpdate(...change);
  }

  protected override willUpdate(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const loading = this.#source.load(async (signal) => {
      const { ComicView } = await loadView();
      this.#view ??= new ComicView(this, this.#source);
      return this.#view.prepare(this.#scene, signal);
    }, (putInPlace) => putInPlace());
    if (!this.#view && this.#scene === null) prefetchSource(this, loading);
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.#view) this.#source.showPlaceholder();
    if (changed.size) checkAttributes(this);
  }

  #reload(): void {
    this.#isStale = true;
    this.#source.expect();
    super.requestUpdate();
  }
}
