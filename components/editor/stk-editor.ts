// <stk-editor>: its properties and its place in a form. It ships with every page, so all the rest is
// in the workspace, which loads on first use.

import { css, type PropertyDeclarations, type PropertyValues } from "@lit/reactive-element";
import type { Figure } from "../../src/format/figure.ts";
import { lazy } from "../../src/lazy.ts";
import { baseStyles } from "../shared/base.styles.ts";
import { BOOLEAN } from "../shared/boolean-attribute.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { SourceTracker } from "../shared/source-tracker.ts";
import { internalsOf } from "../shared/states.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes } from "../shared/typos.ts";
import { localize } from "../shared/strings.ts";
import type { Workspace } from "./workspace.ts";

const loadWorkspace = lazy(() => import("./workspace.ts"));

/**
 * Draws a figure over a guide, beside a live preview. In a form it posts the figure as JSON.
 *
 * @tagname stk-editor
 *
 * @attr {string} name - The name under which a form posts the figure.
 * @attr {boolean} disabled - Turns the editor off, and leaves it out of its form.
 *
 * @slot actions - The page's own buttons, at the end of the top bar.
 *
 * @fires {CustomEvent<null>} stk-load - The figure has loaded.
 * @fires {CustomEvent<{ figure: Figure }>} stk-change - The user edited, or an edit was undone or redone.
 * @fires {CustomEvent<Problem>} stk-error - A figure or a file could not be used. The drawing is unchanged.
 * @fires {CustomEvent<Problem>} stk-warning - Part of a file was left out, or `persist` cannot store.
 *
 * @csspart canvas - The layers of the drawing.
 * @csspart side - The column that holds the preview and the fields.
 * @csspart preview - The `<stk-rig>` that wears the figure.
 * @csspart error - The message of a failed load.
 *
 * @cssprop [--stk-ink=currentColor] - Lines that have no colour of their own.
 * @cssprop --stk-accent - The selection, and what is switched on.
 * @cssprop --stk-panel - Behind toolbars and fields. White under dark text, dark grey under light text.
 * @cssprop --stk-panel-ink - Their text and icons.
 */
export class StkEditor extends StkElement {
  static formAssociated = true;
  static override styles = [
    baseStyles,
    css`
      :host,
      :host(:is(:state(boxless), [data-stk-boxless])) .authoring {
        position: relative;
        display: block;
        width: 100%;
        height: 640px;
      }
      /* A finger on the editor draws, so some of the page must stay in view to scroll by. */
      @media (pointer: coarse) {
        :host {
          height: min(640px, 88svh);
        }
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    src: {},
    persist: {},
    readonly: BOOLEAN,
    required: BOOLEAN,
    figure: { attribute: false },
  };

  /** The URL of a .stk file to start from. */
  declare src: string | undefined;
  /** A localStorage key. Work stored under it wins over the first `src` or `figure`. */
  declare persist: string | undefined;
  /** Shows the figure and its preview, and allows no edits. */
  declare readonly: boolean;
  /** Its form cannot be sent until something is drawn. */
  declare required: boolean;

  /** @internal What `figure` was set to, unread. */
  assignedFigure: Figure | string | undefined;

  #internals = CAN_DRAW ? internalsOf(this) : undefined;
  #source = new SourceTracker(this);
  #workspace?: Workspace;
  #sourceKey?: string;
  #customError = "";

  constructor() {
    super();
    this.readonly = this.required = false;
  }

  /**
   * A copy of the figure, as a version 1.5 file holds it; null until there is one. Setting it wins over `src`
   * and clears the undo history, unless it equals the present figure.
   */
  get figure(): Figure | null {
    const assigned = this.#source.pending && this.assignedFigure;
    if (typeof assigned === "object") return structuredClone(assigned);
    return this.#workspace?.source.hasFigure ? this.#workspace.figure : null;
  }

  set figure(figure: Figure | string | null | undefined) {
    this.assignedFigure = figure ?? undefined;
    this.#load();
  }

  /** `figure` as JSON text; empty until there is one. */
  get value(): string {
    const assigned = this.#source.pending && this.assignedFigure;
    const figure = assigned || this.figure;
    return typeof figure === "string" ? figure : figure ? JSON.stringify(figure) : "";
  }

  set value(json: string) {
    this.figure = json || undefined;
  }

  /** The name under which a form posts the figure. */
  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set name(name: string) {
    this.setAttribute("name", name);
  }

  /** Turns the editor off, and leaves it out of its form. */
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", !!disabled);
  }

  /** The form that posts the figure. */
  get form(): HTMLFormElement | null {
    return this.#internals?.form ?? null;
  }

  /** Always "stk-editor". */
  get type(): string {
    return this.localName;
  }

  /** The `<label>` elements that name the editor. */
  get labels(): NodeList {
    return this.#internals?.labels ?? new DocumentFragment().childNodes;
  }

  /** As on an `<input>`: `valueMissing` and `customError` can be true. */
  get validity(): ValidityState {
    this.validate();
    return (this.#internals ?? document.createElement("input")).validity;
  }

  /** Why the editor is invalid, or empty. */
  get validationMessage(): string {
    this.validate();
    return this.#internals?.validationMessage ?? "";
  }

  /** Whether its form checks it. */
  get willValidate(): boolean {
    return this.#internals?.willValidate ?? false;
  }

  /** Says whether it is valid, and fires `invalid` if not. */
  checkValidity(): boolean {
    this.validate();
    return this.#internals?.checkValidity() ?? true;
  }

  /** Like `checkValidity`, and shows the user what is wrong. */
  reportValidity(): boolean {
    this.validate();
    return this.#internals?.reportValidity() ?? true;
  }

  /** Makes the editor invalid with this message, or valid again with an empty one. */
  setCustomValidity(message: string): void {
    this.#customError = message;
    this.validate();
  }

  /** Puts the keyboard on the drawing. */
  override focus(options?: FocusOptions): void {
    this.#workspace?.board.canvas.focus(options);
  }

  /** Settles when the editor shows the current `src` or `figure`. */
  get ready(): Promise<void> {
    this.#followSource();
    return this.#source.ready;
  }

  /** Takes back the last edit. */
  undo(): Promise<void> {
    return this.#source.whenSettled(() => this.#workspace?.toolbox.undo());
  }

  /** Makes the last undone edit again. */
  redo(): Promise<void> {
    return this.#source.whenSettled(() => this.#workspace?.toolbox.redo());
  }

  /** @internal */
  formResetCallback(): void {
    this.#load(null);
  }

  /** @internal */
  formStateRestoreCallback(json: string): void {
    this.#load(json);
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (changed.size) checkAttributes(this);
    this.#followSource();
    if (this.#workspace) this.#workspace.render(this.#source.problem);
    else this.renderRoot.textContent = this.#source.problem?.message ?? "";
    this.validate();
  }

  /** @internal */
  validate(): void {
    const { source, board } = this.#workspace ?? {};
    const valueMissing = this.required && !source?.postsDrawing;
    const message = this.#customError || localize("Draw a figure first.");
    const anchor = board?.canvas.isConnected ? board.canvas : undefined;
    this.#internals?.setValidity({ valueMissing, customError: !!this.#customError }, message, anchor);
  }

  #describeSource(): string {
    return `${this.assignedFigure ? "" : this.src} ${this.persist}`;
  }

  #followSource(): void {
    if (this.#sourceKey !== this.#describeSource()) this.#load();
  }

  #load(formState?: string | null): void {
    this.#sourceKey = this.#describeSource();
    this.#source.load(async (signal) => {
      const { Workspace } = await loadWorkspace();
      signal.throwIfAborted();
      return (this.#workspace ??= new Workspace(this, internalsOf(this))).source.read(formState);
    }, (show) => show());
  }
}
