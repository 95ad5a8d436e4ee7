// Page features for a lone rig. Its run keeps no history, so Back queues the earlier actions again.

import { clearQueue } from "../../src/engine/edit-run.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import { comingActions } from "../../src/engine/queue.ts";
import { removeMarks } from "../../src/features/aspects/marks.ts";
import type { Action } from "../../src/format/action.ts";
import type { RigQueue } from "./rig-queue.ts";
import { type RigView, SPEAKER } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";
import { PageFeatures, TOUR_SKIPPED } from "../page/page-features.ts";
import { isTourStep } from "../page/tour.ts";

export class RigPage {
  #queue: RigQueue;
  #features: PageFeatures;
  /** What has started since the queue was last empty. */
  #started: Action[] = [];
  /** How many actions had started each time the reader left a step. */
  #stepEnds: number[] = [];

  constructor(element: StkRig, view: RigView, queue: RigQueue) {
    this.#queue = queue;
    const features = this.#features = new PageFeatures({
      element,
      run: queue.run,
      canvas: view.canvas,
      camera: view.camera,
      size: view.surface,
      bubbles: view.bubbles,
      bubbleOf: () => view.bubbles.bubbleOf(SPEAKER),
      input: (input) => queue.input(input),
      wake: () => queue.busy && view.wake(),
      canGoBack: () => this.#stepEnds.length > 0,
      goBack: () => this.#goBack(),
      skipTour() {
        queue.clear();
        queue.input({ kind: "signal", name: TOUR_SKIPPED, detail: null });
      },
    });
    queue.run.page = features.locator;
    view.afterDraw.add(() => features.update());
    element.addController({
      hostConnected: () => features.connect(),
      hostDisconnected: () => features.disconnect(),
    });
  }

  onEvent({ kind, detail }: RunEvent): void {
    if (kind === "action_started") this.#started.push(detail.action);
    if (kind === "action_finished" && detail.result === "done" && isTourStep(detail.action)) {
      this.#stepEnds.push(this.#started.length);
    }
    if (kind === "queue_finished") this.#started.length = this.#stepEnds.length = 0;
  }

  /** The queue was cleared. */
  forget(): void {
    this.#started.length = this.#stepEnds.length = 0;
    this.#features.disconnect();
    if (this.#queue.element.isConnected) this.#features.connect();
  }

  /** To the start of the step before, so that its scrolling and pointing happen again. */
  #goBack(): void {
    const { run, actor } = this.#queue;
    this.#stepEnds.pop();
    const again = this.#started.splice(this.#stepEnds.at(-1) ?? 0);
    const coming = comingActions(actor).map(({ action }) => action).filter((action) =>
      !again.includes(action)
    );
    removeMarks(run.state, again);
    clearQueue(run, actor.id);
    this.#queue.add([...again, ...coming]);
  }
}
