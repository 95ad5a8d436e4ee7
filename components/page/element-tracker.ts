// Where elements of the host page are, in viewport pixels. Asking costs nothing: layout is read when
// the page scrolls, resizes or changes, and a few times a second for moves that no event tells of.

import type { Box } from "../../src/math/box.ts";
import { findElements, findVisible, isHiddenMatch } from "./find-elements.ts";

export interface Tracked {
  element: Element;
  box: Box;
}

interface Query {
  /** Every match, not only the first. */
  all: boolean;
  found: Tracked[];
}

interface Options {
  /** Picks out a scrolling box, or the document, whose scrolling changes nothing that `measure` gives. */
  ignoresScrollOf?(target: EventTarget | null): boolean;
  /** The most matches of one selector to follow. */
  most?: number;
}

const RECHECK_INTERVAL = 250;
/** Lets a burst of changes to the DOM cost one look. */
const MUTATION_DELAY = 30;
/** On a large page, timed looks are spaced out to take about this fraction of the time, up to a limit in ms. */
const TIME_FRACTION = 0.03;
const LONGEST_REST = 1000;

export class ElementTracker {
  #near: Element;
  #onChange: () => void;
  #measure: (element: Element) => Box;
  #options: Options;
  #queries = new Map<string | Element, Query>();
  #watched = new Set<Node>();
  #listening = new AbortController();
  #sizes = new ResizeObserver(() => this.#soon(0));
  #mutations = new MutationObserver(() => this.#soon(MUTATION_DELAY));
  #timer?: ReturnType<typeof setTimeout>;
  #due = Infinity;
  #restsUntil = 0;

  /** `onChange` is called when something that was asked for has moved, come or gone. */
  constructor(
    near: Element,
    onChange: () => void,
    measure: (element: Element) => Box = (element) => element.getBoundingClientRect(),
    options: Options = {},
  ) {
    this.#options = options;
    this.#near = near;
    this.#onChange = onChange;
    this.#measure = measure;
  }

  /** The first match of a selector that can be seen, or a given element. It is followed from then on. */
  first(target: string | Element): Tracked | undefined {
    return this.#ask(target, false)[0];
  }

  /** The list is the same array for as long as nothing in it has changed. */
  all(selector: string): readonly Tracked[] {
    return this.#ask(selector, true);
  }

  /** Whether a selector for which `first` finds nothing does match something, out of sight. */
  isHidden(selector: string): boolean {
    return isHiddenMatch(selector, this.#near);
  }

  /** Stops following everything, and frees every listener. It can be asked again afterwards. */
  clear(): void {
    this.#queries.clear();
    this.#watched.clear();
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#sizes.disconnect();
    this.#mutations.disconnect();
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }

  #ask(target: string | Element, all: boolean): Tracked[] {
    let query = this.#queries.get(target);
    if (!query || all && !query.all) {
      this.#queries.set(target, query = { all, found: this.#search(target, all) });
      this.#watch(document);
      this.#soon(RECHECK_INTERVAL);
    }
    return query.found;
  }

  #search(target: string | Element, all: boolean): Tracked[] {
    const found: Tracked[] = [];
    const elements = typeof target !== "string"
      ? [target]
      : all
      ? findElements(target, this.#near)
      : [findVisible(target, this.#near)];
    for (const element of elements) {
      if (!element) break;
      found.push(this.#track(element));
      this.#watch(element);
      if (found.length === this.#options.most) break;
    }
    return found;
  }

  #track(element: Element): Tracked {
    const { left, top, right, bottom } = this.#measure(element);
    return { element, box: { left, top, right, bottom } };
  }

  /** Scroll events and mutations stay inside a shadow root, so each root on the way up is watched. */
  #watch(node: Node): void {
    if (this.#watched.has(node)) return;
    this.#watched.add(node);
    const { signal } = this.#listening;
    if (node instanceof Element) {
      this.#sizes.observe(node);
      const root = (node.assignedSlot ?? node).getRootNode();
      if (root instanceof ShadowRoot) this.#watch(root);
      return;
    }
    node.addEventListener("scroll", this.#hearScroll, { capture: true, passive: true, signal });
    this.#mutations.observe(node, { childList: true, subtree: true });
    if (node instanceof ShadowRoot) return this.#watch(node.host);
    addEventListener("resize", () => this.#look(true), { signal });
    document.fonts.addEventListener("loadingdone", () => this.#look(true), { signal });
    document.addEventListener("visibilitychange", () => this.#look(true), { signal });
  }

  #hearScroll = ({ target }: Event): void => {
    if (!this.#options.ignoresScrollOf?.(target)) this.#look(false);
  };

  #soon(delay: number): void {
    const now = performance.now();
    const due = Math.max(now + delay, this.#restsUntil);
    if (due >= this.#due || document.hidden) return;
    this.#due = due;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#due = Infinity;
      this.#look(true);
    }, due - now);
  }

  /** A scroll only moves things, so it needs no new `search`. */
  #look(search: boolean): void {
    const started = performance.now();
    let changed = false;
    for (const [target, query] of this.#queries) {
      const before = query.found;
      const found = search
        ? this.#search(target, query.all)
        : before.map(({ element }) => this.#track(element));
      if (found.length === before.length && found.every((now, index) => isSame(now, before[index]))) continue;
      query.found = found;
      changed = true;
    }
    if (search) {
      this.#forgetRemoved();
      this.#restsUntil = started + Math.min((performance.now() - started) / TIME_FRACTION, LONGEST_REST);
    }
    if (this.#queries.size) this.#soon(RECHECK_INTERVAL);
    if (changed) this.#onChange();
  }

  #forgetRemoved(): void {
    for (const node of this.#watched) {
      if (node.isConnected || !(node instanceof Element)) continue;
      this.#watched.delete(node);
      this.#sizes.unobserve(node);
    }
  }
}

function isSame({ element, box }: Tracked, other: Tracked): boolean {
  return element === other.element && box.left === other.box.left && box.top === other.box.top &&
    box.right === other.box.right && box.bottom === other.box.bottom;
}
