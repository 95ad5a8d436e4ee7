// The shell that the controls, the timeline and the badge share. Their views load with the stage's engine,
// so it may not use lit-html.

import { type PropertyDeclarations, ReactiveElement } from "@lit/reactive-element";
import { loadEngine } from "../stage/load-engine.ts";

/** The parts in the page, for an engine that arrives only at a later attempt. */
export const connectedParts = new Set<StagePart>();

export class StagePart extends ReactiveElement {
  static override properties: PropertyDeclarations = { for: {} };

  /** The id of the stage. Without it, the stage around this element. */
  declare for?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    connectedParts.add(this);
    loadEngine().then(({ attachView }) => attachView(this), () => {
      // The stage reports it.
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connectedParts.delete(this);
  }
}
