// The page as an overlay's world: its platforms and areas in stage units, and the camera that lines them up
// with what the reader sees. Boxes are kept from the page's corner, so a scroll measures nothing.

import type { HostPage } from "../../src/engine/context.ts";
import { destinations, overlayPolicy, type PageLayout } from "../../src/features/overlay/page-scene.ts";
import type { Scene } from "../../src/format/scene.ts";
import { type Box, boxAround, boxesOverlap } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { Camera, Size } from "../../src/render/camera.ts";
import { FIGURE_HEIGHT } from "../../src/rig/stature.ts";
import { ElementTracker, type Tracked } from "../page/element-tracker.ts";
import { isPinned } from "../page/reveal.ts";
import { scrollParent } from "../page/scroll-parent.ts";
import type { StageHost } from "../player/plugin.ts";
import { standingBox } from "./standing-box.ts";

export const MOST_PLATFORMS = 500;
/** The id of the unseen ledge along the bottom of the window, which keeps a thrown actor in sight. */
export const NET = "page:net";

/** Units from the start of the first platform to x = 0. */
const INSET = 250;
/** Units across the ledge beside an element that has no room on top. */
const LEDGE = 800;

export class PageSpace implements HostPage {
  readonly policy = overlayPolicy((scene, isFresh) => this.#layOut(scene, isFresh));
  readonly tracker: ElementTracker;
  /** The box that scrolls, unless the page itself does. */
  pane: Element | null = null;
  /** The part of the page that the window shows. */
  view: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The part of the window that the pane fills, in viewport pixels. */
  opening: DOMRect | null = null;
  /** CSS pixels a unit. */
  zoom = 0.06;
  /** The whole page, in stage units. */
  bounds: Box = this.view;
  /** In stage units, by id, as the run was last given them. */
  platforms = new Map<string, Box>();

  #host: StageHost;
  #ruler: Element;
  /** The point of the page at x = 0, y = 0. It holds for a whole run, so that only what moves is moved. */
  #origin: Vec = { x: 0, y: 0 };
  #firstBounds = this.bounds;
  #netTop: number | null = null;
  #ids = new WeakMap<Element, string>();
  #idCount = 0;
  /** By selector, in the page's pixels. */
  #ledges = new Map<string, Box>();

  /** `ruler` is as tall as a figure should be. `onChange` is called when the layout has changed. */
  constructor(host: StageHost, ruler: Element, onChange: () => void) {
    this.#host = host;
    this.#ruler = ruler;
    this.tracker = new ElementTracker(host, onChange, (element) => this.#measure(element), {
      ignoresScrollOf: (target) => target === (this.pane ?? document),
      most: MOST_PLATFORMS + 1,
    });
  }

  /** Notes where the page is scrolled to. */
  readView(): void {
    const { pane } = this;
    const corner = pane?.getBoundingClientRect();
    const left = pane ? pane.scrollLeft - corner!.left - pane.clientLeft : scrollX;
    const top = pane ? pane.scrollTop - corner!.top - pane.clientTop : scrollY;
    this.view = { left, top, right: left + innerWidth, bottom: top + innerHeight };
    this.opening = corner ?? null;
  }

  /** Whether the reader can see a box of the world, or would with `margin` more CSS pixels all round. */
  shows(box: Box, margin = 0): boolean {
    const { opening, zoom } = this;
    const corners = opening &&
      [opening, { x: opening.right, y: opening.bottom }].map((at) => this.toWorld(at));
    return boxesOverlap(box, this.visible, margin / zoom) &&
      (!corners || boxesOverlap(box, boxAround(corners), margin / zoom));
  }

  /** The part of the world that the window shows. */
  get visible(): Box {
    return this.#toUnits(this.view);
  }

  camera({ width, height }: Size): Camera {
    return { ...this.toWorld({ x: width / 2, y: height / 2 }), zoom: this.zoom };
  }

  /** From viewport pixels. */
  toWorld({ x, y }: Vec): Vec {
    const { view, zoom } = this;
    return { x: (x + view.left - this.#origin.x) / zoom, y: (y + view.top - this.#origin.y) / zoom };
  }

  /** Moves the net to the bottom of what is in view. The run has it from its next edit. */
  spreadNet(): void {
    const { pane, view } = this;
    this.#netTop = Math.min(view.bottom, pane ? pane.scrollTop + pane.clientHeight : Infinity) - 2;
  }

  locate(selector: string): Box | null {
    const found = this.tracker.first(selector);
    return found ? this.#toUnits(found.box) : null;
  }

  standingPlace(selector: string): Box | null {
    const ledge = this.#ledges.get(selector);
    return ledge ? this.#toUnits(ledge) : null;
  }

  isHidden(selector: string): boolean {
    return this.tracker.isHidden(selector);
  }

  #layOut(scene: Scene, isFresh: boolean): PageLayout {
    this.pane = scrollParent(this.#host);
    this.readView();
    this.zoom = this.tracker.first(this.#ruler)!.box.bottom / FIGURE_HEIGHT || this.zoom;
    const found = this.#findPlatforms(scene);
    if (isFresh) this.#start(this.#startingPlace(found));
    const page = this.tracker.first(this.pane ?? document.documentElement)!.box;
    this.platforms = new Map(found.map(({ element, box }) => [this.#idOf(element), this.#toUnits(box)]));
    this.#findLedges(scene);
    for (const [selector, ledge] of this.#ledges) {
      this.platforms.set(`page:beside ${selector}`, this.#toUnits(ledge));
    }
    if (this.#netTop !== null) this.platforms.set(NET, this.#toUnits({ ...page, top: this.#netTop }));
    this.bounds = this.#toUnits(page);
    if (isFresh) this.#firstBounds = this.bounds;
    return {
      page: this.bounds,
      firstPage: this.#firstBounds,
      platforms: this.platforms,
      locate: (selector) => this.locate(selector),
    };
  }

  #findPlatforms(scene: Scene): Tracked[] {
    const { platforms } = this.#host;
    return [
      ...platforms ? this.tracker.all(platforms).slice(0, MOST_PLATFORMS) : [],
      ...destinations(scene).flatMap((selector) => this.tracker.first(selector) ?? []),
    ].filter(({ box }) => box.right > box.left);
  }

  /** On top of a button in the header, an actor would be above the window. It gets an unseen ledge beside that. */
  #findLedges(scene: Scene): void {
    const [height, width] = [FIGURE_HEIGHT * 1.1, LEDGE].map((units) => Math.round(units * this.zoom));
    this.#ledges.clear();
    for (const selector of destinations(scene)) {
      const found = this.tracker.first(selector);
      if (!found) continue;
      const { element, box } = found;
      const highest = Math.round(isPinned(element) ? this.view.top : 0) + height;
      if (box.top >= highest) continue;
      const { left: start, right: end } = this.view;
      const left = [box.left - width, box.right].find((x) => x >= start && x + width <= end);
      // With no room at either side, it stands under the element.
      const top = left === undefined ? Math.min(box.bottom, highest + height) + height : highest;
      const from = left ?? (box.left + box.right - width) / 2;
      this.#ledges.set(selector, { left: from, top, right: from + width, bottom: top + 1 });
    }
  }

  /** The first platform. If a figure's head would be off the top of the page there, the next in the first screen. */
  #startingPlace(platforms: Tracked[]): Box | undefined {
    const index = platforms.findIndex(({ box }) => box.top >= FIGURE_HEIGHT * this.zoom);
    const box: Box | undefined = platforms[index]?.box;
    return index > 0 && box.top > (this.pane?.clientHeight ?? innerHeight) ? undefined : box;
  }

  /** Actors start on a platform, or else at the bottom of the window. */
  #start(first: Box | undefined): void {
    this.#netTop = null;
    if (!first) this.spreadNet();
    const { left, top, right } = first ?? { ...this.view, top: this.#netTop!, left: 24 };
    this.#origin = { x: left + Math.min(INSET * this.zoom, (right - left) / 2), y: top };
  }

  #idOf(element: Element): string {
    if (!this.#ids.has(element)) this.#ids.set(element, `page:${++this.#idCount}`);
    return this.#ids.get(element)!;
  }

  #toUnits({ left, top, right, bottom }: Box): Box {
    const { zoom } = this;
    const { x, y } = this.#origin;
    return {
      left: (left - x) / zoom,
      top: (top - y) / zoom,
      right: (right - x) / zoom,
      bottom: (bottom - y) / zoom,
    };
  }

  /** Whole pixels, so that a scroll by a fraction of one is not taken for a change of layout. */
  #measure(element: Element): Box {
    if (element === this.#ruler) {
      return { left: 0, top: 0, right: 0, bottom: parseFloat(getComputedStyle(element).height) };
    }
    if (element === this.pane || element === document.documentElement) {
      const { scrollWidth, scrollHeight, clientWidth } = element;
      const left = getComputedStyle(element).direction === "rtl" ? clientWidth - scrollWidth : 0;
      return { left, top: 0, right: left + scrollWidth, bottom: scrollHeight };
    }
    this.readView();
    const { view } = this;
    const { left, top, right, bottom } = standingBox(element);
    return {
      left: Math.round(left + view.left),
      top: Math.round(top + view.top),
      right: Math.round(right + view.left),
      bottom: Math.round(bottom + view.top),
    };
  }
}
