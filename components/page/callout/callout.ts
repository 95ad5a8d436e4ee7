// Shows one step of a tour over everything else on the page: a guide, its bubble, a mark and a spotlight.
// It is an element of its own, so that it can go into whichever dialog or popover is open.

import { ReactiveElement } from "@lit/reactive-element";
import { html, nothing, render } from "lit";
import type { MarkVariant } from "../../../src/features/actions/annotate/action.ts";
import type { Act } from "../../../src/features/tour/guide.ts";
import { type Box, boxCentre } from "../../../src/math/box.ts";
import { hashText } from "../../../src/math/random.ts";
import { clamp, smoothstep } from "../../../src/math/scalar.ts";
import type { MountedFigure } from "../../../src/rig/mounted-figure.ts";
import { baseStyles } from "../../shared/base.styles.ts";
import { bubblePath } from "../../shared/bubble-layer.ts";
import { bubbleStyles } from "../../shared/bubble.styles.ts";
import { define } from "../../shared/define.ts";
import { followStrings, localize } from "../../shared/strings.ts";
import { ElementTracker } from "../element-tracker.ts";
import { focusedElement, mayTakeFocus } from "../focus.ts";
import { type Scrolling, scrollToShow } from "../reveal.ts";
import { headingOver, seenBox } from "../seen-boxes.ts";
import { focusForward, onTourKey, tourButtons, tourButtonStyles, type TourChoices } from "../tour-buttons.ts";
import { calloutStyles } from "./callout.styles.ts";
import { Emphasis } from "./emphasis.ts";
import { GuideView, type Station } from "./guide-view.ts";
import { choosePlace, GAP, type Place } from "./placement.ts";
import { layerFor } from "./top-layer.ts";

export interface CalloutStep extends Act {
  figure: MountedFigure;
  choices: TourChoices;
  target?: Element;
  heading?: string;
  /** Its number, from 1, and how many there are. */
  count?: { step: number; count: number };
  /** The mark, if any. */
  variant?: MarkVariant;
  spotlight?: boolean;
}

/** Milliseconds between looks for what no event tells of, such as a dialog that opens. */
const RECHECK_INTERVAL = 200;
/** They are set on the owner, and the callout is not inside that. */
const STYLE_PROPERTIES =
  "size ink paper accent spotlight bubble-background bubble-color bubble-font bubble-font-size"
    .split(" ").map((name) => `--stk-${name}`);

export class Callout extends ReactiveElement {
  static override styles = [baseStyles, bubbleStyles, tourButtonStyles, calloutStyles];

  #owner?: Element;
  #step?: CalloutStep;
  #view = new GuideView(this, (fraction) => this.#travel(fraction));
  #emphasis = new Emphasis();
  #tracker = new ElementTracker(this, () => this.#follow(), seenBox);
  #timer?: ReturnType<typeof setInterval>;
  #listening?: AbortController;
  #place?: Place;
  /** Set while the guide is on its way. */
  #scrolling?: Scrolling;
  /** Counts the steps shown, since placing one takes a moment. */
  #turn = 0;
  #wantsFocus = false;

  /** Call `show` next, and `close` at the end. */
  static open(owner: Element): Callout {
    const callout = document.createElement("stk-callout") as Callout;
    callout.#open(owner);
    return callout;
  }

  /** The guide goes to the step's target, and speaks when it is there. */
  async show(step: CalloutStep, takesFocus: boolean): Promise<void> {
    const turn = ++this.#turn;
    this.#step = { ...step };
    this.#wantsFocus = takesFocus;
    this.#scrolling = this.#place = undefined;
    this.#tracker.clear();
    this.#keepOnTop(true);
    this.#render();
    this.#find(".layer").classList.add("travelling");
    if (takesFocus) focusForward(this.renderRoot);

    // It is placed with the page where it will be. The page then goes back, and scrolls as the guide leaps.
    const { target } = step;
    const before = target?.getBoundingClientRect().top;
    const scrolling = target &&
      scrollToShow(target, this.#find(".unit").offsetHeight + 2 * GAP, headingOver(target));
    const scrolls = before !== target?.getBoundingClientRect().top;
    const place = await this.#choosePlace();
    if (turn !== this.#turn) return;
    const station = this.#put(place);
    this.#emphasis.moveTo(target, step.variant, !!step.spotlight);
    this.#scrolling = scrolling ?? { play() {} };
    this.#view.go(step.figure, this.#find(".stand").offsetHeight, station, step, scrolls);
  }

  /** Changes the words or the buttons of the step that is shown. */
  revise(changes: Partial<CalloutStep>): void {
    if (!this.#step) return;
    Object.assign(this.#step, changes);
    this.requestUpdate();
  }

  /** Takes the bubble and the mark away until the next step. The guide stays. */
  hush(): void {
    if (!this.#step) return;
    this.#turn++;
    this.#scrolling = this.#place = this.#step.target = undefined;
    this.#emphasis.moveTo(undefined, undefined, !!this.#step.spotlight);
    this.#find(".layer").classList.add("travelling");
  }

  close(): void {
    this.#turn++;
    this.#step = this.#place = undefined;
    clearInterval(this.#timer);
    this.#listening?.abort();
    this.#tracker.clear();
    this.#emphasis.moveTo(undefined, undefined, false);
    this.remove();
  }

  get hasFocus(): boolean {
    return !!this.shadowRoot?.activeElement;
  }

  override connectedCallback(): void {
    // A router may bring back a copy of the page, or the page itself, after the tour has gone.
    if (this.#step) super.connectedCallback();
    else this.remove();
  }

  protected override updated(): void {
    if (!this.#step) return;
    this.#render();
    this.#follow();
  }

  #open(owner: Element): void {
    const { signal } = this.#listening = new AbortController();
    this.#owner = owner;
    this.#timer = setInterval(() => this.#recheck(), RECHECK_INTERVAL);
    followStrings(this);
    addEventListener("resize", () => this.#follow(), { signal });
    document.addEventListener("close", () => this.#recheck(), { capture: true, signal });
    // The page would take these for a click outside its menu, or on its dialog's backdrop.
    for (const type of ["click", "pointerdown", "mousedown", "touchstart"]) {
      this.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    this.addEventListener("keydown", (event) => this.#step && onTourKey(event, this.#step.choices));
  }

  #find(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  #render(): void {
    const { heading, count, text, choices } = this.#step!;
    const { spotlight, marks } = this.#emphasis;
    render(
      html`
        <div class="layer" popover="manual">
          ${spotlight}${marks}
          <div class="unit">
            <div class="stand"></div>
            <div part="bubble" role="dialog" aria-label=${heading ||
              localize("Tour")} aria-describedby="text">
              <svg aria-hidden="true"><path></path></svg>
              <div aria-live="polite" aria-atomic="true">
                <div class="title">
                  <span part="heading" dir="auto">${heading}</span>
                  <span part="count" dir="auto">${count
                    ? localize("{step} of {count}", count)
                    : nothing}</span>
                </div>
                <div id="text" part="bubble-text" dir="auto">${text}</div>
              </div>
              ${tourButtons(choices)}
            </div>
          </div>
          ${this.#view.surface.canvas}
        </div>
      `,
      this.renderRoot,
    );
    this.#view.surface.canvas.setAttribute("aria-hidden", "true");
    this.#rescueFocus();
  }

  /** Says whether it had to move. With `raises`, it also goes over what has opened since. */
  #keepOnTop(raises: boolean): boolean {
    const layer = layerFor(this.#step!.target);
    const hasMoved = this.parentNode !== layer || !this.isConnected;
    if (this.#owner!.isConnected) {
      const style = getComputedStyle(this.#owner!);
      for (const name of STYLE_PROPERTIES) this.style.setProperty(name, style.getPropertyValue(name));
    }
    if (hasMoved) layer.append(this);
    if (!hasMoved && !raises) return false;
    this.#render();
    // Without popovers, the z-index must do.
    for (const isOpen of [false, true]) this.#find(".layer").togglePopover?.(isOpen);
    return hasMoved;
  }

  #recheck(): void {
    if (!this.#step) return;
    if (this.#keepOnTop(false)) this.#follow();
    this.#rescueFocus();
  }

  /** The focus falls to the page when its button or dialog goes. A reader who is selecting text is left to it. */
  #rescueFocus(): void {
    const isSelecting = document.documentElement.matches(":active") || getSelection()?.isCollapsed === false;
    if (this.#wantsFocus && !focusedElement() && !isSelecting && mayTakeFocus()) {
      focusForward(this.renderRoot);
    }
  }

  /** The page scrolls by as much of its way as the guide has come of its own. */
  #travel(fraction: number): void {
    if (!this.#scrolling) return;
    this.#scrolling.play(smoothstep(fraction));
    this.#emphasis.travel(smoothstep(fraction));
    if (fraction < 1) return;
    this.#scrolling = undefined;
    this.#find(".layer").classList.remove("travelling");
    this.#emphasis.arrive();
    if (this.#step!.target) this.#tracker.first(this.#step!.target);
    this.#follow();
  }

  async #follow(): Promise<void> {
    if (!this.#place || this.#scrolling || !this.isConnected || this.#step!.target?.isConnected === false) {
      return;
    }
    const turn = this.#turn;
    this.#emphasis.follow();
    const place = await this.#choosePlace();
    if (turn === this.#turn) this.#view.follow(this.#put(place));
  }

  #choosePlace(): Promise<Place> {
    return choosePlace(this.#find(".unit"), this.#step!.target, this.#place?.side);
  }

  /** Moves the bubble there, and says where that leaves the guide. */
  #put(place: Place): Station {
    const { x, y, side = "", isMirrored = false } = this.#place = place;
    const { target, text } = this.#step!;
    const [unit, bubble] = [".unit", "[part=bubble]"].map((selector) => this.#find(selector));
    const isReversed = isMirrored !== (getComputedStyle(unit).direction === "rtl");
    unit.className = `unit ${side}`;
    unit.style.flexDirection = isReversed ? "row-reverse" : "row";
    unit.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;

    const stand = this.#find(".stand").getBoundingClientRect();
    const { left, top } = unit.getBoundingClientRect();
    const feet = { x: boxCentre(stand).x, y: stand.bottom };
    const mouth = {
      x: feet.x - left - bubble.offsetLeft,
      y: stand.top + stand.height / 6 - top - bubble.offsetTop,
    };
    const size = { width: bubble.offsetWidth, height: bubble.offsetHeight };
    const words = this.#find("#text");
    // Words that scroll must do so by keyboard too.
    if (words.scrollHeight > words.clientHeight + 4) words.tabIndex = 0;
    else words.removeAttribute("tabindex");
    bubble.style.transformOrigin = `${mouth.x}px ${mouth.y}px`;
    this.#find("path").setAttribute("d", bubblePath(size, mouth, stand.width / 2 + 2, "say", hashText(text)));
    const facing = isMirrored ? -1 : 1;
    return { feet, facing, aim: target ? aimAt(seenBox(target), stand, facing) : null };
  }
}

/** The middle of a small target, and the near part of a large one. An arm straight down would not look like pointing. */
function aimAt({ left, top, right, bottom }: Box, stand: DOMRect, facing: number): { x: number; y: number } {
  const { x, y } = boxCentre(stand);
  const [across, down] = [right - left, bottom - top].map((size) => Math.min(size / 2, stand.height));
  return {
    x: clamp(x + facing * stand.height, left + across, right - across),
    y: clamp(y, top + down, bottom - down),
  };
}

define("stk-callout", Callout);
