// When a <stk-tour> starts, carries on and stops: by autoplay, by a call, or from a bookmark left on another page.

import type { ReactiveController } from "lit";
import { characterNamed, CHARACTERS } from "../../src/format/characters.ts";
import { toProblem } from "../../src/format/problem.ts";
import { hashText } from "../../src/math/random.ts";
import { defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { loadCharacter } from "../../src/rig/load-character.ts";
import type { MountedFigure } from "../../src/rig/mounted-figure.ts";
import { mayTakeFocus } from "../page/focus.ts";
import { isOn } from "../shared/boolean-attribute.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { loadFigure } from "../shared/load-figure.ts";
import { loadMessages } from "../shared/typos.ts";
import type { StkTour } from "./elements.ts";
import { type Bookmark, hasFinished, readBookmark, type TourResult } from "./memory.ts";
import { isAt } from "./navigate.ts";
import { readSteps } from "./read-steps.ts";
import { TourRun } from "./run.ts";

/** A page has one tour at a time. */
let active: TourRun | undefined;

export class TourRunner implements ReactiveController {
  #host: StkTour;
  #run?: TourRun;
  /** Autoplay acts once. */
  #isArmed = true;
  #listening?: AbortController;
  /** A framework or the parser may add the steps after the tag. */
  #children = new MutationObserver(() => this.#host.requestUpdate());

  constructor(host: StkTour) {
    this.#host = host;
    host.addController(this);
  }

  get index(): number {
    return this.#run?.isOpen ? this.#run.index : -1;
  }

  async start(): Promise<void> {
    this.#isArmed = false;
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
    }
    if (active !== this.#run) active?.finish("skipped", { remembers: false });
    if (this.#host.querySelector("stk-tour-step")) return this.#open().begin(true);
    emit(this.#host, "stk-warning", { message: "<stk-tour> has no <stk-tour-step> in it." });
  }

  next(): Promise<void> | undefined {
    return this.#run?.next();
  }

  previous(): Promise<void> | undefined {
    return this.#run?.previous();
  }

  finish(result: TourResult): void {
    this.#isArmed = false;
    this.#run?.finish(result);
  }

  /** The element, its steps or the page have changed. */
  update(): Promise<void> | void {
    const host = this.#host;
    if (!host.isConnected || document.readyState === "loading") return;
    if (this.#run?.isOpen) return this.#run.reread();
    const steps = readSteps(host);
    const bookmark = readBookmark();
    if (!steps.length || active?.isOpen && (active.host.isConnected || active.name !== this.#name)) return;
    if (bookmark?.tour === this.#name && bookmark.index in steps) return this.#resume(bookmark);
    // Autoplay takes nobody to another page unasked.
    const isElsewhere = steps[0].href && !isAt(steps[0].href);
    if (!this.#isArmed || !isOn(String(host.autoplay ?? false)) || hasFinished(host.persist) || isElsewhere) {
      return;
    }
    // Another tour may have brought the reader here.
    if (bookmark?.isTravelling && document.querySelectorAll("stk-tour").length > 1) return;
    return this.#open().begin(mayTakeFocus());
  }

  hostConnected(): void {
    const { signal } = this.#listening = new AbortController();
    const update = (): void => this.#host.requestUpdate();
    this.#children.observe(this.#host, {
      childList: true,
      subtree: true,
      characterData: true,
      attributes: true,
    });
    document.addEventListener("DOMContentLoaded", update, { signal });
    // The browser may keep this page as it is, and show it again when the tour has moved on.
    addEventListener("pagehide", () => this.#run?.close(), { signal });
    addEventListener("pageshow", update, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#children.disconnect();
    // It may only be moving.
    queueMicrotask(() => this.#host.isConnected || this.#run?.loseHost());
  }

  /** The same for copies of the tour on different pages. */
  get #name(): string {
    const { persist, id } = this.#host;
    return persist || id || String(hashText(readSteps(this.#host).map(({ text }) => text).join()));
  }

  /** A reader who has come back to an earlier page gets the step that was last shown there. */
  #resume({ index, pages, isTravelling }: Bookmark): Promise<void> | void {
    const place = isTravelling
      ? index
      : pages.findLastIndex((page, at) => at <= index && !!page && isAt(page));
    if (place >= 0) return this.#open().resume(place, pages);
  }

  #open(): TourRun {
    const focusBefore = active?.isOpen ? active.focusBefore : undefined;
    this.#isArmed = false;
    active?.close();
    const figure = this.#loadFigure().catch((error) => {
      // The tour is of use with any guide.
      emit(this.#host, "stk-error", toProblem(error));
      return defaultMountedFigure();
    });
    return active = this.#run = new TourRun(this.#host, this.#name, figure, focusBefore);
  }

  async #loadFigure(): Promise<MountedFigure> {
    const host = this.#host;
    if (host.src) {
      const { mounted, warnings } = await loadFigure(host.src);
      emitWarnings(host, warnings);
      return mounted;
    }
    const name = characterNamed(host.character);
    if (name) return (await loadCharacter(name)).mounted;
    if (host.character) {
      const { choiceMessage } = await loadMessages();
      emit(host, "stk-warning", { message: choiceMessage("character", host.character, CHARACTERS) });
    }
    return defaultMountedFigure();
  }
}
