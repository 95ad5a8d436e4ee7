// Ties a control to its stage: the one that `for` names, else the one around it, by context.
// A stage that arrives, leaves or moves makes every control look again.

import { ContextEvent, createContext } from "@lit/context";
import { type CSSResult, type ReactiveController, type ReactiveElement, render } from "lit";
import { addStyles, removeStyles, type Styles } from "../shared/adopt-styles.ts";
import { followStrings } from "../shared/strings.ts";
import type { Transport } from "./plugin.ts";

type Control = ReactiveElement & { for?: string };

const stageContext = createContext<Transport>("stk-kit stage");

const connectedLinks = new Set<StageLink>();

/** Answers the requests of the controls within `around`. */
export function provideStage(around: EventTarget, stageOf: () => Transport | undefined): void {
  around.addEventListener("context-request", (event) => {
    const request = event as ContextEvent<typeof stageContext>;
    if (request.context !== stageContext) return;
    const stage = stageOf();
    request.stopPropagation();
    if (stage) request.callback(stage);
  });
}

export function relinkControls(): void {
  for (const link of connectedLinks) link.invalidate();
}

/** The base of each control's view. */
export abstract class StageLink implements ReactiveController {
  readonly control: Control;
  stage?: Transport;

  #isStale = true;
  #stageId?: string;
  #theme?: Styles;
  #unsubscribe?: () => void;

  constructor(control: Control, styles: CSSResult[]) {
    this.control = control;
    addStyles(control, ...styles);
    followStrings(control);
    control.addController(this);
  }

  abstract render(): unknown;

  invalidate(): void {
    this.#isStale = true;
    this.control.requestUpdate();
  }

  hostConnected(): void {
    connectedLinks.add(this);
    this.invalidate();
  }

  hostDisconnected(): void {
    connectedLinks.delete(this);
    this.#attach(undefined);
  }

  hostUpdated(): void {
    const { control } = this;
    if (control.isConnected && (this.#isStale || this.#stageId !== control.for)) this.#findStage();
    this.#followTheme();
    render(this.render(), control.renderRoot, { host: this });
  }

  /** Inside its stage a control inherits the theme. */
  #followTheme(): void {
    const theme = this.control.for ? this.stage?.theme : undefined;
    if (this.#theme && this.#theme !== theme) removeStyles(this.control, this.#theme);
    if (theme) addStyles(this.control, theme);
    this.#theme = theme;
  }

  #findStage(): void {
    const { control } = this;
    this.#isStale = false;
    this.#stageId = control.for;
    const origin = control.for ? (control.getRootNode() as Document).getElementById(control.for) : control;
    let found: Transport | undefined;
    origin?.dispatchEvent(new ContextEvent(stageContext, control, (stage) => found = stage));
    this.#attach(found);
  }

  #attach(stage: Transport | undefined): void {
    if (stage === this.stage) return;
    const root = this.control.shadowRoot!;
    this.#unsubscribe?.();
    this.stage = stage;
    this.#unsubscribe = stage?.subscribe(this.control);
    for (const link of connectedLinks) if (link.control.getRootNode() === root) link.invalidate();
  }
}
