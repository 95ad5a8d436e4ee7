// Page features for a lone rig. Its run keeps no history, so Back queues the earlier actions again.

import { clearQueue } from "../../src/engine/edit-run.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import { comingActions } from "../../src/engine/queue.ts";
import { removeMarks } from "../../src/features/aspects/marks.ts";
import type { RigQueue } from "./rig-queue.ts";
import { type RigView, SPEAKER } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";
import { PageFeatures, TOUR_SKIPPED } from "../page/page-features.ts";
import { StepTrail } from "../page/step-trail.ts";

export class RigPage {
  #queue: RigQueue;
  #features: PageFeatures;
  #trail = new StepTrail();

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
      trail: this.#trail,
      get isUnderWay() {
        return queue.busy;
      },
      resume() {
        view.isMotionAllowed = true;
        element.paused = false;
        view.wake();
      },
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

  onEvent(event: RunEvent): void {
    this.#trail.onEvent(event);
    if (event.kind === "queue_finished") this.#trail.rewind();
  }

  /** The queue was cleared. */
  forget(): void {
    this.#trail.rewind();
    this.#features.disconnect();
    if (this.#queue.element.isConnected) this.#features.connect();
  }

  /** To the start of the step before, so that its scrolling and pointing happen again. */
  #goBack(): void {
    const { run, actor } = this.#queue;
    const again = this.#trail.back().actions;
    const coming = comingActions(actor).map(({ action }) => action).filter((action) =>
      !again.includes(action)
    );
    removeMarks(run.state, again);
    clearQueue(run, actor.id);
    this.#queue.add([...again, ...coming]);
  }
}
