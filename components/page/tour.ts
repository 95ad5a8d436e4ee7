// Actions that involve the reader: bringing an element into view, and the buttons and keys of a bubble that
// waits. It works from the run's state, so it is right after any seek.

import { allTasks } from "../../src/engine/scripts.ts";
import type { LiveActor, Task } from "../../src/engine/state.ts";
import { awaited, everyAction, openTasks } from "../../src/engine/task.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { isInside, topModal } from "./callout/top-layer.ts";
import { clickTargetOf, ClickWaits } from "./click-waits.ts";
import type { ElementTracker } from "./element-tracker.ts";
import { unfold } from "./find-elements.ts";
import { focusedElement, isTyping } from "./focus.ts";
import type { PageHost } from "./page-host.ts";
import { reveal, revealWithGuide } from "./reveal.ts";
import { StepBubble } from "./step-bubble.ts";
import { isTourStep } from "./step-trail.ts";
import type { TourChoices } from "./tour-buttons.ts";

/** Milliseconds between looks for a dialog, while a step waits and its guide may be resting. */
const RECHECK_INTERVAL = 250;

const selectorOf = ({ action }: Task): string | undefined =>
  "selector" in action ? action.selector : undefined;

export class Tour {
  #host: PageHost;
  #tracker: ElementTracker;
  #clicks: ClickWaits;
  #unfolded = new WeakSet<Task>();
  #scrolled = new WeakSet<Task>();
  /** By actor: the selector that it last went to, pointed at, marked or waited on. Its speech is about that. */
  #subjects = new Map<string, string>();
  /** By actor: the buttons that are shown, and all that they depend on. */
  #shown = new Map<string, { buttons: StepBubble; key: unknown[] }>();
  /** Whether the reader has answered a step of a tour that is not yet over. */
  #isEngaged = false;
  /** Whether the focus should go on from bubble to bubble, and where it was before that. */
  #leadsFocus = false;
  #focusBefore: HTMLElement | null = null;
  /** The modal dialog that was open as each step began, and that the reader has thus come into by the tour. */
  #dialogs = new WeakMap<Task, Element | undefined>();
  #timer?: ReturnType<typeof setTimeout>;
  #listening?: AbortController;

  constructor(host: PageHost, tracker: ElementTracker) {
    this.#host = host;
    this.#tracker = tracker;
    this.#clicks = new ClickWaits(host, tracker, () => this.#isEngaged = true);
  }

  connect(): void {
    const { signal } = this.#listening = new AbortController();
    // Capturing, since the page may stop a click on its way up.
    document.addEventListener("click", (event) => this.#clicks.hear(event), { capture: true, signal });
    document.addEventListener("keydown", (event) => this.#hearKey(event), { signal });
    this.#host.bubbles.element.addEventListener("focusin", ({ relatedTarget }) => {
      if (!this.#leadsFocus && relatedTarget !== this.#host.element) {
        this.#focusBefore = relatedTarget as HTMLElement;
      }
    }, { signal });
  }

  disconnect(): void {
    this.#listening?.abort();
    this.#clicks.forget();
    clearTimeout(this.#timer);
    for (const { buttons } of this.#shown.values()) buttons.remove();
    this.#shown.clear();
  }

  subjectOf(actor: string): string | undefined {
    return this.#subjects.get(actor);
  }

  update(): void {
    const { state } = this.#host.run;
    const tasks = allTasks(state);
    for (const task of tasks) this.#bringIntoView(task);
    this.#clicks.update(tasks);
    for (const actor of state.actors) {
      const own = tasks.length ? openTasks(actor) : [];
      const subject = own.map((task) => selectorOf(task) ?? clickTargetOf(task)).findLast(Boolean);
      if (subject) this.#subjects.set(actor.id, subject);
      this.#updateButtons(actor, own.findLast((task) => awaited(task) && isTourStep(task.action)));
    }
    if (this.#isEngaged && !this.#host.isUnderWay) this.#end();
    clearTimeout(this.#timer);
    if (this.#shown.size) this.#timer = setTimeout(() => this.update(), RECHECK_INTERVAL);
  }

  #bringIntoView(task: Task): void {
    const { element, overlay, camera, size, run } = this.#host;
    const selector = selectorOf(task) ?? clickTargetOf(task);
    if (!selector || this.#scrolled.has(task)) return;
    const found = this.#tracker.first(selector);
    if (!found && !this.#unfolded.has(task)) unfold(selector, element);
    this.#unfolded.add(task);
    if (!found || !("scroll" in task.action && task.action.scroll)) return;
    this.#scrolled.add(task);
    const actor = overlay && run.state.actors.find((each) => openTasks(each).includes(task));
    if (actor) revealWithGuide(found, overlay, worldToPicture(camera, size, actor).y);
    else reveal(found.element);
  }

  #updateButtons(actor: LiveActor, step: Task | undefined): void {
    const host = this.#host;
    const { id } = actor;
    const bubble = step && actor.speech?.until ? host.bubbleOf(id) : undefined;
    const shown = this.#shown.get(id);
    if (!step || !bubble) {
      shown?.buttons.remove();
      return void this.#shown.delete(id);
    }
    const { until, on } = awaited(step)!;
    const hasNext = until === "click" && (!on || this.#clicks.isMissing(step));
    const clickTarget = until === "click" && on ? this.#tracker.first(on)?.element : undefined;
    const subject = this.#subjects.has(id)
      ? this.#tracker.first(this.#subjects.get(id)!)?.element
      : undefined;
    const dialog = this.#dialogFor(step, subject);
    const key = [bubble, step.since, hasNext, host.trail.canGoBack, clickTarget, dialog, dialog && subject];
    if (shown?.key.every((part, index) => part === key[index])) return;

    const choose = (act: () => void) => (): void => {
      this.#isEngaged = true;
      this.#leadsFocus = !!dialog || bubble.matches(":focus-within");
      this.#clicks.forget();
      act();
      host.resume();
    };
    const choices: TourChoices = {
      back: host.trail.canGoBack ? choose(() => host.goBack(id)) : undefined,
      next: hasNext ? choose(() => host.input({ kind: "click", on })) : undefined,
      skip: () => this.#skip(),
      clickTarget,
    };
    shown?.buttons.remove();
    const buttons = new StepBubble(host, bubble, choices, this.#leadsFocus && !focusedElement());
    this.#shown.set(id, { buttons, key });
    if (dialog) {
      buttons.enterDialog(actor, choices, subject && isInside(subject, dialog) ? subject : undefined);
    }
  }

  /** The modal dialog that a step must be shown in. One that the tour has nothing to do with is left alone. */
  #dialogFor(step: Task, subject?: Element): Element | undefined {
    const modal = topModal(subject);
    if (!this.#dialogs.has(step)) this.#dialogs.set(step, this.#isEngaged ? modal : undefined);
    if (!modal || isInside(this.#host.element, modal)) return;
    return this.#dialogs.get(step) === modal || subject && isInside(subject, modal) ? modal : undefined;
  }

  /** Between steps there is no button to have the focus. A scene in a post that nobody has touched is no tour yet. */
  #hearKey(event: KeyboardEvent): void {
    const { overlay, run, isUnderWay } = this.#host;
    if (event.key !== "Escape" || event.defaultPrevented || !isUnderWay || isTyping() || topModal()) return;
    if (this.#isEngaged || overlay && everyAction(run.scene).some(isTourStep)) this.#skip();
  }

  #skip(): void {
    this.#leadsFocus ||= this.#host.bubbles.element.matches(":focus-within");
    this.#host.skipTour();
    for (const { buttons } of this.#shown.values()) buttons.remove();
    this.#end();
  }

  #end(): void {
    if (this.#leadsFocus && !focusedElement()) this.#focusBefore?.focus({ preventScroll: true });
    this.#isEngaged = this.#leadsFocus = false;
    this.#focusBefore = null;
  }
}
