// Ties a control to its stage: the one that `for` names, else the one around it, by context.
// A stage that arrives, leaves or moves makes every control look again.

import { ContextEvent, createContext } from "@lit/context";
import type { CSSResult, ReactiveController } from "lit";
import type { StagePart } from "../controls/stage-part.ts";
import { followStrings } from "../shared/strings.ts";
import type { Player } from "./player.ts";

/** The value is one stable handle; a linked control is asked to update on every frame. */
const stageContext = createContext<Player>("stk-kit stage");

const connectedLinks = new Set<StageLink>();

/** Answers the requests of the controls within `around`. */
export function provideStage(around: EventTarget, playerOf: () => Player | null): void {
  around.addEventListener("context-request", (event) => {
    const request = event as ContextEvent<typeof stageContext>;
    if (request.context !== stageContext) return;
    const player = playerOf();
    request.stopPropagation();
    if (player) request.callback(player);
  });
}

export function relinkControls(): void {
  for (const link of connectedLinks) link.invalidate();
}

/** The base of each control's view. */
export abstract class StageLink implements ReactiveController {
  readonly part: StagePart;
  player: Player | null = null;

  #isStale = true;
  #stageId?: string;

  constructor(part: StagePart, styles: CSSResult[]) {
    this.part = part;
    part.shadowRoot!.adoptedStyleSheets.push(...styles.map(({ styleSheet }) => styleSheet!));
    followStrings(part);
    part.addController(this);
  }

  /** Brings the view up to date. */
  abstract hostUpdated(): void;

  invalidate(): void {
    this.#isStale = true;
    this.part.requestUpdate();
  }

  hostConnected(): void {
    connectedLinks.add(this);
    this.invalidate();
  }

  hostDisconnected(): void {
    connectedLinks.delete(this);
    this.#attach(null);
  }

  hostUpdate(): void {
    const { part } = this;
    if (!this.#isStale && this.#stageId === part.for || !part.isConnected) return;
    this.#isStale = false;
    this.#stageId = part.for;
    const asker = part.for ? (part.getRootNode() as Document).getElementById(part.for) : part;
    let found: Player | null = null;
    asker?.dispatchEvent(new ContextEvent(stageContext, part, (player) => found = player));
    this.#attach(found);
  }

  #attach(player: Player | null): void {
    if (player === this.player) return;
    const root = this.part.shadowRoot!;
    const sheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.player?.themeSheet);
    // Inside its stage a control inherits the theme.
    root.adoptedStyleSheets = player && this.part.for ? [...sheets, player.themeSheet] : sheets;
    this.player?.link(this, false);
    this.player = player;
    player?.link(this, true);
    for (const link of connectedLinks) if (link.part.getRootNode() === root) link.invalidate();
  }
}
