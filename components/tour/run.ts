// One taking of a tour: which step is shown, on which page, and what the reader's clicks and keys do.

import { lazy } from "../../src/lazy.ts";
import type { MountedFigure } from "../../src/rig/mounted-figure.ts";
import { Callout, type CalloutStep } from "../page/callout/callout.ts";
import { isInside } from "../page/callout/top-layer.ts";
import { ElementTracker } from "../page/element-tracker.ts";
import {
  findVisible,
  foldsOver,
  isSelector,
  missingMessage,
  PATIENCE,
  unfold,
} from "../page/find-elements.ts";
import { focusedElement, mayTakeFocus } from "../page/focus.ts";
import { PageBound } from "../page/page-address.ts";
import { isInTopLayer } from "../page/scroll-parent.ts";
import { isBareText } from "../page/seen-boxes.ts";
import { onTourKey, type TourChoices } from "../page/tour-buttons.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import { isOn } from "../shared/boolean-attribute.ts";
import { emit } from "../shared/events.ts";
import type { StkTour } from "./elements.ts";
import { noteFinished, type TourResult, writeBookmark } from "./memory.ts";
import { isAt, leadsAway, navigate } from "./navigate.ts";
import { isBuiltInGesture, readSteps, type TourStep } from "./read-steps.ts";

const loadMoveFinder = lazy(() => import("../rig/find-move.ts"));

/** Milliseconds: between looks for a page or a target, for a click to take effect, and for a page to come. */
const POLL = 40;
const AFTER_CLICK = 700;
const SLOWEST_PAGE = 8000;

/** How the reader came to a step. */
type Way = "forward" | "back" | "click" | "link" | "arrival";

export class TourRun {
  readonly host: StkTour;
  readonly name: string;
  readonly focusBefore: HTMLElement | null;
  index = 0;
  isOpen = true;

  #figure: Promise<MountedFigure>;
  #steps: TourStep[];
  #callout: Callout;
  #tracker: ElementTracker;
  #listening = new AbortController();
  /** The address at which each step was shown. */
  #pages: (string | null)[] = [];
  /** The steps whose target was there when they were last shown. */
  #found = new Set<number>();
  #warned = new Set<string>();
  /** Absent between steps. */
  #shown?: CalloutStep;
  #bound = new PageBound();
  /** Counts the moves, so that one that is still waiting gives way to the next. */
  #turn = 0;
  #isSettling = false;
  #isTravelling = false;
  #takesFocus = true;

  constructor(host: StkTour, name: string, figure: Promise<MountedFigure>, focusBefore = focusedElement()) {
    const options = { capture: true, signal: this.#listening.signal };
    this.host = host;
    this.name = name;
    this.focusBefore = focusBefore;
    this.#figure = figure;
    this.#steps = readSteps(host, this.#warn);
    this.#callout = Callout.open(host);
    this.#tracker = new ElementTracker(host, () => this.#followTarget());
    // Capturing, since the page may stop either on its way up.
    addEventListener("click", this.#hearClick, options);
    addEventListener("keydown", this.#hearKey, options);
  }

  begin(takesFocus: boolean): Promise<void> {
    this.#takesFocus = takesFocus;
    return this.#go(0, "forward");
  }

  resume(index: number, pages: (string | null)[]): Promise<void> {
    this.#pages = pages;
    this.#takesFocus = mayTakeFocus();
    return this.#go(index, "arrival");
  }

  next(): Promise<void> {
    return this.#go(this.index + 1, "forward");
  }

  async previous(): Promise<void> {
    if (this.#stepBefore >= 0) await this.#go(this.#stepBefore, "back");
  }

  finish(result: TourResult, { remembers = true } = {}): void {
    if (!this.isOpen) return;
    const hadFocus = this.#callout.hasFocus;
    this.close();
    writeBookmark(null);
    if (remembers && this.host.persist) noteFinished(this.host.persist, result);
    if (hadFocus || !focusedElement()) this.#returnFocus();
    emit(this.#source, "stk-tour-finished", { result });
  }

  /** Leaves the page, and keeps the bookmark. */
  close(): void {
    this.isOpen = false;
    this.#turn++;
    this.#listening.abort();
    this.#tracker.clear();
    this.#callout.close();
  }

  /** A router takes the tag away with its page. If the tour itself turned that page, it goes on without the tag. */
  loseHost(): void {
    if (!this.isOpen || this.#isSettling || this.#isTravelling) return;
    const hadFocus = this.#callout.hasFocus;
    this.close();
    if (hadFocus) this.#returnFocus();
  }

  /** The tags have changed, as when a page changes its language. */
  reread(): void {
    const before = this.#steps[this.index];
    this.#steps = readSteps(this.host, this.#warn);
    const step = this.#steps[this.index];
    if (!this.#shown) return;
    if (step?.selector !== before.selector || !step) return void this.#go(this.index, "arrival");
    this.#callout.revise({ text: step.text, heading: step.heading, ...this.#position(this.#shown.target) });
  }

  get #source(): EventTarget {
    return this.host.isConnected ? this.host : document;
  }

  #warn = (index: number, fault: string): void => {
    const message = `Step ${index + 1} of the tour: ${fault}`;
    if (!this.#warned.has(message)) emit(this.#source, "stk-warning", { message });
    this.#warned.add(message);
  };

  #returnFocus(): void {
    // If a dialog is still open or the page has changed, the last target is the nearest thing.
    for (const element of [this.focusBefore, this.#shown?.target as HTMLElement | undefined]) {
      if (!focusedElement() && this.focusBefore) element?.focus({ preventScroll: true });
    }
  }

  /** Whether a step's target is on this page to be shown. */
  #isAtHand({ selector }: TourStep): boolean {
    return !selector || !!findVisible(selector, this.host) || foldsOver(selector, this.host).length > 0;
  }

  /** Back passes over a step that was left out, and over one whose dialog or menu has closed since. */
  get #stepBefore(): number {
    return this.#steps.findLastIndex((step, index) => {
      const page = this.#pages[index];
      return index < this.index && !!page && (!isAt(page) || !this.#found.has(index) || this.#isAtHand(step));
    });
  }

  /** The count and the buttons. An optional step counts unless it is known to be left out. */
  #position(target?: Element): Pick<CalloutStep, "count" | "choices"> {
    const { index } = this;
    let isInSight = true;
    const later = this.#steps.slice(index + 1).filter((step, at) => {
      isInSight &&= !this.#steps[index + at].waitsForClick && (!step.href || isAt(step.href));
      return !step.isOptional || !isInSight || this.#isAtHand(step);
    }).length;
    const step = this.#pages.slice(0, index).filter(Boolean).length + 1;
    const clickTarget = this.#steps[index].waitsForClick ? target : undefined;
    const choices: TourChoices = {
      skip: () => this.finish("skipped"),
      back: this.#stepBefore < 0 ? undefined : () => this.previous(),
      next: clickTarget ? undefined : () => this.next(),
      clickTarget,
      isLast: !later,
    };
    return { count: { step, count: step + later }, choices };
  }

  #save(isTravelling: boolean): void {
    this.#isTravelling = isTravelling;
    writeBookmark({ version: 1, tour: this.name, index: this.index, pages: this.#pages, isTravelling });
  }

  /** It gives up after `longest` milliseconds, or when the reader moves on. */
  async #until(isSo: () => boolean, longest: number): Promise<void> {
    const turn = this.#turn;
    for (let waited = 0; waited < longest && turn === this.#turn && !isSo(); waited += POLL) {
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }

  async #go(index: number, way: Way): Promise<void> {
    if (!this.isOpen) return;
    const step = this.#steps[index];
    const former = this.#shown;
    if (former && !former.target && !this.#found.has(this.index)) this.#warnOfTarget();
    if (!step) return this.finish("done");
    const turn = ++this.#turn;
    const isCurrent = (): boolean => turn === this.#turn;
    const page = way === "back"
      ? this.#pages[index]
      : step.href ?? (way === "forward" && this.#pages[this.index]);
    this.#takesFocus ||= !!former;
    this.#shown = undefined;
    this.#isSettling = way !== "forward" && way !== "back";
    this.index = index;
    this.#pages.length = index;
    // It counts even if the next step is asked for before this one is shown.
    if (way === "forward" && !step.isOptional) this.#pages[index] = page || location.href;
    this.#tracker.clear();
    this.#callout.hush();
    this.#save(way === "click" || way === "link");

    const find = (): Element | undefined => step.selector ? findVisible(step.selector, this.host) : undefined;
    const namesake = find();
    const hasTurned = await this.#reach(way === "arrival" ? null : page || null, way);
    if (!isCurrent()) return;
    // A router changes the address before the page, and the old page may have an element of the same id.
    if (hasTurned && namesake) await this.#until(() => find() !== namesake, AFTER_CLICK);
    if (!isCurrent()) return;
    const wait = hasTurned || way === "arrival" ? PATIENCE : way === "click" ? AFTER_CLICK : 0;
    await this.#until(() => this.#isAtHand(step), step.isOptional ? wait : Math.min(wait, AFTER_CLICK));
    if (!isCurrent()) return;
    if (step.isOptional && !this.#isAtHand(step) && way !== "back") {
      if (!isSelector(step.selector!)) this.#warnOfTarget();
      return this.#go(index + 1, "forward");
    }
    const [figure, move] = await Promise.all([this.#figure, this.#findMove(step)]);
    if (!isCurrent()) return;

    const isPlayable = move || isBuiltInGesture(step.gesture);
    const { text, heading, mood } = step;
    const gesture = isPlayable ? step.gesture : undefined;
    this.#pages[index] = location.href;
    this.#bound = new PageBound();
    this.#found.delete(index);
    if (step.selector) unfold(step.selector, this.host);
    this.#leaveLayers(former?.target, this.#findTarget());
    this.#show({ figure, text, heading, mood, gesture, move });
    this.#save(way === "click" || hasTurned && !!page && !isAt(page));
    emit(this.#source, "stk-tour-step-started", { index });
    if (isCurrent()) this.#settle();
  }

  /** Gets to a step's page, and says whether that is another one. */
  async #reach(page: string | null, way: Way): Promise<boolean> {
    const turn = this.#turn;
    const from = location.href;
    const hasLeft = (): boolean => location.href !== from;
    // The page hears a click after the tour does.
    if (way === "click" || way === "link") await new Promise((resolve) => setTimeout(resolve));
    if (way === "link") await this.#until(hasLeft, SLOWEST_PAGE);
    if (page && !isAt(page) && turn === this.#turn) {
      const here = location.href;
      this.#isSettling = true;
      this.#save(true);
      navigate(page);
      await this.#until(() => location.href !== here, SLOWEST_PAGE);
    }
    return hasLeft();
  }

  /** For a while, a new page may still be coming, and so may the target. */
  async #settle(): Promise<void> {
    const turn = this.#turn;
    await this.#until(() => !isSelector(this.#steps[this.index]?.selector ?? "*"), PATIENCE);
    if (turn !== this.#turn) return;
    this.#isSettling = false;
    this.#save(false);
    if (!this.#found.has(this.index)) this.#warnOfTarget();
  }

  #warnOfTarget(): void {
    const selector = this.#steps[this.index]?.selector;
    if (selector) this.#warn(this.index, missingMessage("selector", selector, this.host));
  }

  async #findMove({ gesture }: TourStep): Promise<CalloutStep["move"]> {
    if (!gesture || isBuiltInGesture(gesture)) return;
    const found = await loadMoveFinder().then(({ findMove }) => findMove(gesture), () => undefined);
    if (found?.warning) this.#warn(this.index, found.warning);
    return found?.move?.clip;
  }

  /** The dialog or popover of the step before would cover this step's target. */
  #leaveLayers(former?: Element, target?: Element): void {
    if (!former || !target) return;
    for (const layer of [...selfAndAncestors(former)].filter(isInTopLayer)) {
      if (isInside(target, layer)) return;
      if (layer instanceof HTMLDialogElement && layer.open) layer.close();
      else if (layer.hasAttribute("popover")) (layer as HTMLElement).hidePopover?.();
    }
  }

  #findTarget(): Element | undefined {
    const { selector } = this.#steps[this.index];
    const element = selector ? this.#tracker.first(selector)?.element : undefined;
    if (this.#isSettling) {
      this.#pages[this.index] = location.href;
      this.#bound = new PageBound();
    }
    return element && this.#bound.admits(element) ? element : undefined;
  }

  #show(act: Omit<CalloutStep, "choices">, takesFocus = this.#takesFocus): void {
    const target = this.#findTarget();
    const { variant = target && isBareText(target) ? "underline" : "box" } = this.#steps[this.index];
    if (target) this.#found.add(this.index);
    this.#shown = {
      ...act,
      ...this.#position(target),
      target,
      variant: variant === "none" ? undefined : variant,
      spotlight: isOn(String(this.host.spotlight ?? false)),
    };
    this.#callout.show(this.#shown, takesFocus);
  }

  /** The target has come, gone or been replaced. A reader who is busy elsewhere keeps the focus. */
  #followTarget(): void {
    const shown = this.#shown;
    if (!shown || this.#findTarget() === shown.target) return;
    const isAstray = !this.host.isConnected && !this.#isSettling && !isAt(this.#pages[this.index]!);
    if (isAstray) this.close();
    else this.#show(shown, this.#callout.hasFocus || this.#takesFocus && !focusedElement());
  }

  #hearClick = (event: Event): void => {
    const path = event.composedPath();
    const target = this.#shown?.choices.clickTarget;
    if (!target || !path.includes(target) || path.includes(this.#callout)) return;
    this.#go(this.index + 1, leadsAway(event) ? "link" : "click");
  };

  #hearKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.isComposing) {
      // A dialog that the tour is in stays open.
      event.preventDefault();
      this.finish("skipped");
    } else if (!this.#shown) {
      // The buttons of the step before are still there, unseen.
      if (this.#callout.hasFocus && /^(Enter| |Arrow\w+)$/.test(event.key)) {
        event.preventDefault();
        event.stopPropagation();
      }
    } else if (!focusedElement()) onTourKey(event, this.#shown.choices);
  };
}
