// The element that holds the director's panels over the canvas. It lays them out and looks after the focus;
// each panel is a template function in a file of its own.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { boxOf } from "../../src/authoring/director/transform.ts";
import { toScreen } from "../../src/authoring/shared/viewport.ts";
import { boxCentre, boxHolds, isEmptyBox } from "../../src/math/box.ts";
import { clamp } from "../../src/math/scalar.ts";
import { addStyles, restoreStyles } from "../shared/adopt-styles.ts";
import { authoringStyles } from "../shared/authoring/styles.ts";
import type { toneOf } from "../shared/authoring/tone.ts";
import { tooltips } from "../shared/authoring/tooltips.ts";
import { followStrings } from "../shared/strings.ts";
import { bottomBars, selectionMenu, topBars } from "./bars.ts";
import { directorCommands } from "./commands.ts";
import type { Director } from "./director.ts";
import { drawerPanel } from "./drawer.ts";
import { emptyStage } from "./hints.ts";
import { inspector } from "./inspector.ts";
import { layoutStyles } from "./layout.styles.ts";
import { scriptStyles } from "./script-panel.styles.ts";
import { sideStyles } from "./side-panel.styles.ts";

/** CSS pixels between the selection and its menu: room for the name and the turning handle. */
const MENU_GAP = 40;
/** More of them, for the sparks of rules, which stand over the names. */
const SPARK_ROOM = 44;
/** The bars along the top end here. */
const TOP_BARS = 56;

/** Roughly the height of a bubble, in CSS pixels, which the menu keeps clear of. */
function bubbleRoom(text: string): number {
  return 10 + 20 * Math.ceil(text.length / 22);
}

export class DirectorPanels extends LitElement {
  director!: Director;
  #tone: ReturnType<typeof toneOf> = "light";
  #hadFocus = false;
  /** The selector of what takes the focus after the next render. */
  #focusNext: string | null = null;
  /** The panel that last had the focus, which takes it back if the focused control goes. */
  #lastPanel: Element | null | undefined;
  /** Enter was the last thing done in the panels, so the user is through with the field that has the focus. */
  #isFieldDone = false;
  #runningRow: Element | null = null;
  #scrollKeepers = 0;

  constructor() {
    super();
    for (const type of ["keydown", "pointerdown"]) {
      const note = (event: Event) => this.#isFieldDone = (event as KeyboardEvent).key === "Enter";
      this.addEventListener(type, note, { capture: true });
    }
    followStrings(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addStyles(this, authoringStyles, sideStyles, scriptStyles, layoutStyles);
  }

  adoptedCallback(): void {
    restoreStyles(this);
  }

  get hasFocus(): boolean {
    return !!this.shadowRoot?.activeElement;
  }

  /** Whether a field is being edited, or a menu is open. */
  get hasOpenControl(): boolean {
    const isField = this.shadowRoot?.activeElement?.matches("input:not([type=checkbox]), textarea, select");
    return !!isField && !this.#isFieldDone || !!this.find(".menu:popover-open");
  }

  focusCanvas(): void {
    this.director.stage.canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  focusSoon(selector: string): void {
    this.#focusNext = selector;
    this.requestUpdate();
  }

  focusInspector(): void {
    if (!this.director.session.selection.length) return;
    this.director.unfold(true);
    this.focusSoon(".inspector :is(.input, [data-handle])");
  }

  /** Moves the focus from a field to its panel, where shortcuts work again. */
  leaveField(): void {
    this.shadowRoot?.activeElement?.closest<HTMLElement>(".side")?.focus({ preventScroll: true });
  }

  /** Pans if the inspector has opened over the very thing that was picked. */
  async uncoverSelection(): Promise<void> {
    await this.updateComplete;
    const { session, stage, tools } = this.director;
    const panel = this.find(".inspector")?.getBoundingClientRect();
    if (!panel || session.selection.length !== 1 || tools.runner.pressed) return;
    const middle = stage.worldToClient(boxCentre(boxOf(session.selectedObjects)));
    if (boxHolds(panel, middle)) this.director.reveal();
  }

  /** Called with each picture, so that the selection menu moves with its objects without a render. */
  follow(tone: ReturnType<typeof toneOf>): void {
    if (tone !== this.#tone) this.requestUpdate();
    this.#tone = tone;
    const menu = this.find(".selection-menu");
    const box = menu && boxOf(this.director.session.selectedObjects);
    if (!menu || !box || isEmptyBox(box)) return;
    const { viewport } = this.director.lens;
    const low = toScreen(viewport, { x: box.left, y: box.top });
    const high = toScreen(viewport, { x: box.right, y: box.bottom });
    const { offsetWidth: width, offsetHeight: height } = menu;
    const { actor, scene } = this.director.session;
    const speech = actor?.speech?.text;
    const headroom = Math.max(speech ? bubbleRoom(speech) : 0, scene.rules?.length ? SPARK_ROOM : 0);
    const above = low.y - MENU_GAP - height - headroom;
    const below = Math.min(high.y + MENU_GAP, viewport.height - 2 * TOP_BARS - height);
    // On a low stage neither side has room, and the top hides least.
    const top = above >= TOP_BARS ? above : below > (low.y + high.y) / 2 + height ? below : TOP_BARS + 4;
    const beside = (selector: string): number => {
      const panel = this.director.lens.isNarrow ? null : this.find(selector);
      return panel && top < TOP_BARS + 8 + panel.offsetHeight ? panel.offsetWidth + 18 : 8;
    };
    const left = clamp(
      (low.x + high.x - width) / 2,
      beside(".drawer"),
      viewport.width - width - beside(".inspector"),
    );
    const isInView = high.x > 0 && low.x < viewport.width && high.y > 0 && low.y < viewport.height;
    menu.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
    menu.style.visibility = isInView ? "visible" : "hidden";
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.hasFocus;
    this.#lastPanel = this.shadowRoot?.activeElement?.closest(".side");
  }

  protected override render(): TemplateResult {
    const { director } = this;
    const commands = directorCommands(director);
    return html`
      <div class="authoring" data-tone=${this.#tone} data-tool=${director.tools.name} @click=${this
        .#afterClick}>
        ${director.session.scene.objects.length || director.tools.shelf ? nothing : emptyStage(commands)}
        ${topBars(director, commands)} ${selectionMenu(director, commands)}
        <div class="sides">${drawerPanel(director, commands)} ${inspector(director)}</div>
        ${bottomBars(director, commands)} ${director.notices.render()} ${tooltips()}
      </div>
    `;
  }

  protected override updated(): void {
    const wanted = this.#focusNext ? this.find(this.#focusNext) : null;
    this.#focusNext = null;
    if (wanted) {
      wanted.focus({ preventScroll: true });
      this.scrollPanelTo(wanted);
      if (wanted instanceof HTMLInputElement) wanted.select();
    } else if (this.#hadFocus && !this.hasFocus) {
      if (this.#lastPanel?.isConnected) (this.#lastPanel as HTMLElement).focus({ preventScroll: true });
      else this.focusCanvas();
    }
    this.#showRunningStep();
    this.follow(this.#tone);
  }

  /** Only when another step starts, so that the list can be scrolled by hand meanwhile. */
  #showRunningStep(): void {
    const row = this.find('[aria-current="step"]');
    if (row && row !== this.#runningRow && !this.#scrollKeepers) this.scrollPanelTo(row);
    this.#runningRow = row;
  }

  /** The way to a step leads past others, and following them would take the list from under the pointer. */
  async keepScroll(seeking: Promise<void>): Promise<void> {
    this.#scrollKeepers++;
    await seeking.finally(() => this.#scrollKeepers--);
  }

  /** Unlike `scrollIntoView`, this leaves the page where it is. */
  scrollPanelTo(element: Element): void {
    const scroller = element.closest(".body");
    if (!scroller) return;
    const inner = (element.closest("li") ?? element).getBoundingClientRect();
    const outer = scroller.getBoundingClientRect();
    scroller.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom + 8));
  }

  /** After a mouse has used a bar, Space should play the scene, not press that button again. */
  #afterClick(event: MouseEvent): void {
    const button = (event.target as Element).closest("button:not([popovertarget], .number)");
    if (event.detail && button && button === this.shadowRoot?.activeElement) this.focusCanvas();
    else if (
      event.detail && button?.closest(".menu") && this.shadowRoot?.activeElement?.matches("[popovertarget]")
    ) this.focusCanvas();
  }

  find(selector: string): HTMLElement | null {
    return this.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }
}
