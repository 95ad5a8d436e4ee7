// Page features for a lone rig. Its run keeps no history, so Back queues the earlier actions again.

import type { Action } from "../../src/format/action.ts";
import type { RunEvent } from "../../src/sim/events.ts";
import { comingActions } from "../../src/sim/queue.ts";
import type { RigQueue } from "../rig/rig-queue.ts";
import type { RigView } from "../rig/rig-view.ts";
import type { StkRig } from "../rig/stk-rig.ts";
import { PageFeatures, TOUR_SKIPPED } from "./page-features.ts";
import { isTourStep } from "./tour.ts";

export class RigPage {
  #queue: RigQueue;
  #features: PageFeatures;
  /** What has finished since the queue was last empty. */
  #done: Action[] = [];

  constructor(element: StkRig, view: RigView, queue: RigQueue) {
    this.#queue = queue;
    const features = this.#features = new PageFeatures({
      element,
      run: queue.run,
      canvas: view.surface.canvas,
      camera: view.camera,
      size: view.surface,
      bubbles: view.bubbles,
      input: (input) => queue.input(input),
      wake: () => queue.busy && view.wake(),
      canGoBack: () => this.#done.some(isTourStep),
      goBack: () => this.#goBack(),
      skipTour() {
        queue.clear();
        queue.input({ kind: "signal", name: TOUR_SKIPPED, detail: null });
      },
    });
    queue.run.page = features.locator;
    view.features.add({ draw: () => features.update() });
    element.addController({
      hostConnected: () => features.connect(),
      hostDisconnected: () => features.disconnect(),
    });
  }

  hear({ kind, detail }: RunEvent): void {
    if (kind === "action_finished" && detail.result !== "cancelled") this.#done.push(detail.action);
    if (kind === "queue_finished") this.#done = [];
  }

  /** The queue was cleared. */
  forget(): void {
    this.#done = [];
    this.#features.disconnect();
    if (this.#queue.element.isConnected) this.#features.connect();
  }

  /** To the start of the step before, so that its scrolling and pointing happen again. */
  #goBack(): void {
    const { run, actor } = this.#queue;
    const previous = this.#done.findLastIndex(isTourStep);
    const again = this.#done.splice(this.#done.slice(0, previous).findLastIndex(isTourStep) + 1);
    const coming = comingActions(actor).map(({ action }) => action);
    run.state.marks = run.state.marks.filter(({ action }) => !again.includes(action));
    run.clearQueue(actor.id);
    this.#queue.add([...again, ...coming]);
  }
}
