// Actions that involve the reader: scrolling to an element, waiting for a click on one, and the buttons
// in a waiting bubble. It works from the run's state alone, so it is right after any seek.

import type { LiveActor, Task } from "../../src/engine/state.ts";
import { awaited, openTasks } from "../../src/engine/task.ts";
import { actionFeature } from "../../src/features/lookup.ts";
import type { Action } from "../../src/format/action.ts";
import { toTicks } from "../../src/math/ticks.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { emit } from "../shared/events.ts";
import type { ElementTracker } from "./element-tracker.ts";
import { isSelector } from "./find-elements.ts";
import { missingMessage } from "./look-target.ts";
import type { PageHost } from "./page-host.ts";
import { reveal, revealWithGuide } from "./reveal.ts";
import { hideTourButtons, showTourButtons } from "./tour-buttons.ts";

/** How long a step waits for the element that the reader is to click. */
const PATIENCE = toTicks(2);

/** Whether an action is a step of a tour: speech that waits. */
export function isTourStep(action: Action): boolean {
  return !!actionFeature(action).speech && "until" in action;
}

export class Tour {
  #host: PageHost;
  #tracker: ElementTracker;
  #scrolled = new WeakSet<Task>();
  /** Tasks whose element to click was there, or was given up on (true). */
  #givenUp = new WeakMap<Task, boolean>();
  /** Each actor's bubble that has buttons, and which. */
  #buttons = new Map<string, { bubble: HTMLElement; key: string }>();
  /** Whether the reader last pressed one of our buttons, so that focus should go on to the next bubble. */
  #hadFocus = false;

  constructor(host: PageHost, tracker: ElementTracker) {
    this.#host = host;
    this.#tracker = tracker;
  }

  /** Call it for every click on the page. */
  hearClick(event: Event): void {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const own = path.findLastIndex((node) => node.getRootNode() === this.#host.element.shadowRoot);
    for (const task of this.#host.run.state.actors.flatMap(openTasks)) {
      const { until, on } = awaited(task) ?? {};
      if (until !== "click" || !on || !isSelector(on)) continue;
      if (path.slice(own + 1).some((element) => element.matches(on))) this.#host.input({ kind: "click", on });
    }
  }

  update(): void {
    for (const actor of this.#host.run.state.actors) {
      const { current, reactions, concurrent } = actor.queue;
      if (!current && !reactions.length && !concurrent.length && !this.#buttons.has(actor.id)) continue;
      const tasks = openTasks(actor);
      for (const task of tasks) {
        this.#scrollTo(task, actor);
        this.#checkClickTarget(task);
      }
      this.#updateButtons(actor, tasks.findLast((task) => awaited(task) && isTourStep(task.action)));
    }
  }

  #scrollTo(task: Task, actor: LiveActor): void {
    const { action } = task;
    if (!("scroll" in action && action.scroll && action.selector) || this.#scrolled.has(task)) return;
    const found = this.#tracker.first(action.selector);
    if (!found) return;
    this.#scrolled.add(task);
    const { overlay, camera, size } = this.#host;
    if (overlay) revealWithGuide(found, overlay, worldToPicture(camera, size, actor).y);
    else reveal(found);
  }

  /** Nobody can click what is not there, so the step gets a Next button or, without a bubble, is let go. */
  #checkClickTarget(task: Task): void {
    const { until, on } = awaited(task) ?? {};
    if (until !== "click" || !on || this.#givenUp.has(task)) return;
    if (this.#tracker.first(on)) return void this.#givenUp.set(task, false);
    if (task.elapsed < PATIENCE && isSelector(on)) return;
    this.#givenUp.set(task, true);
    emit(this.#host.element, "stk-warning", { message: `${task.action.type}: ${missingMessage("on", on)}` });
    if (!isTourStep(task.action)) this.#host.input({ kind: "click", on });
  }

  #updateButtons({ id, speech }: LiveActor, step: Task | undefined): void {
    const host = this.#host;
    const bubble = step && speech?.until ? host.bubbleOf(id) : undefined;
    const shown = this.#buttons.get(id);
    if (shown && shown.bubble !== bubble) {
      hideTourButtons(shown.bubble);
      this.#buttons.delete(id);
    }
    if (!step || !bubble) return;
    const { until, on } = awaited(step)!;
    const hasNext = until === "click" && (!on || this.#givenUp.get(step));
    const hasBack = host.canGoBack(id);
    const key = [step.since, hasNext, hasBack].join();
    if (shown?.bubble === bubble && shown.key === key) return;
    this.#buttons.set(id, { bubble, key });
    const choice = (act: () => void) => (): void => {
      this.#hadFocus = bubble.matches(":focus-within");
      act();
    };
    showTourButtons(bubble, {
      back: hasBack ? choice(() => host.goBack(id)) : undefined,
      next: hasNext ? choice(() => host.input({ kind: "click", on })) : undefined,
      skip: () => host.skipTour(),
    }, this.#hadFocus && document.activeElement === document.body);
  }
}
