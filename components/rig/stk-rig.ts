// <stk-rig>: its properties, and whom they go to. By itself that is a LoneRig; inside a stage, the stage.
// Nothing that it imports statically may use lit-html, which would cost every page 3 kB.

import type { PropertyDeclarations, PropertyValues, ReactiveElement } from "@lit/reactive-element";
import type { LoopName } from "../../src/animation/activity.ts";
import type { ActionResult } from "../../src/engine/events.ts";
import type { Performance } from "../../src/engine/performance.ts";
import type { ActorSnapshot } from "../../src/engine/snapshot.ts";
import type { Action, Facing, Pose } from "../../src/format/action.ts";
import { type CharacterName, characterNamed } from "../../src/format/characters.ts";
import type { Figure } from "../../src/format/figure.ts";
import type { Mood } from "../../src/format/mood.ts";
import { StkError } from "../../src/format/problem.ts";
import { lazy } from "../../src/lazy.ts";
import { loadCharacter } from "../../src/rig/load-character.ts";
import { loadFigureReader } from "../../src/rig/load-reader.ts";
import { DEFAULT_FIGURE } from "../../src/rig/default-figure.ts";
import { baseStyles } from "../shared/base.styles.ts";
import { BOOLEAN, isOn } from "../shared/boolean-attribute.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { SourceTracker } from "../shared/source-tracker.ts";
import { setState } from "../shared/states.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes, checkTags } from "../shared/typos.ts";
import type { StkStage } from "../stage/stage.ts";
import { isAmidText } from "./amid-text.ts";
import type { LoneRig } from "./lone-rig.ts";
import type { RigQueue } from "./rig-queue.ts";
import { rigStyles } from "./stk-rig.styles.ts";

const loadLoneRig = lazy(() => import("./lone-rig.ts"));

/**
 * One stickman by itself, or an actor in a `<stk-stage>`.
 *
 * @tagname stk-rig
 *
 * @slot - `<stk-action>` tags to perform, and a `<script type="application/json">` that holds a figure.
 * @slot poster - Shown until the script has loaded, and where scripts never run.
 *
 * @fires {CustomEvent<null>} stk-load - The figure has loaded.
 * @fires {CustomEvent<Problem>} stk-error - A figure, a pose or an action could not be used.
 * @fires {CustomEvent<Problem>} stk-warning - Something was skipped, and the rest goes on.
 * @fires {CustomEvent<{ pose: Pose, figure: Figure }>} stk-change - The user posed a `poseable` rig.
 * @fires {CustomEvent<QueueDetail>} stk-queue-changed - Actions were added or cleared.
 * @fires {CustomEvent<QueueDetail>} stk-queue-finished - No action is left that is due.
 * @fires {CustomEvent<ActionDetail>} stk-action-started - An action began.
 * @fires {CustomEvent<FinishedActionDetail>} stk-action-finished - An action was done, cancelled or blocked.
 * @fires {CustomEvent<SignalDetail>} stk-signal - A `signal` action ran, or `signal()` was called.
 *
 * @csspart canvas - The picture.
 * @csspart bubble - A speech bubble. It also has the part `say`, `think` or `shout`.
 * @csspart bubble-text - The words in a bubble.
 * @csspart pause - The button that pauses and plays.
 * @csspart handle - A handle of a `poseable` rig.
 * @csspart tour-button - Back, Next and Skip in a bubble that waits for the reader.
 * @csspart error - The message of a failed load.
 *
 * @cssprop [--stk-size=12em] - The height, unless `width` or `height` is set. 1.5em in a sentence.
 * @cssprop [--stk-ink=currentColor] - Lines that the figure gives no colour.
 * @cssprop --stk-paper - Behind bubbles and buttons. White under dark text, near black under light text.
 * @cssprop [--stk-accent=#2f6fed] - Bones, handles, focus rings and marks on the page.
 * @cssprop [--stk-bubble-background=var(--stk-paper)] - A bubble's fill.
 * @cssprop [--stk-bubble-color=currentColor] - A bubble's text and outline.
 * @cssprop --stk-bubble-font - A bubble's font family. The page's by default.
 * @cssprop --stk-bubble-font-size - The page's by default, held between 13px and 18px.
 */
export class StkRig extends StkElement {
  static override styles = [baseStyles, rigStyles];

  static override properties: PropertyDeclarations = {
    src: {},
    character: {},
    color: {},
    facing: {},
    gesture: {},
    mood: {},
    holding: {},
    say: {},
    lookAt: { attribute: "look-at" },
    alt: {},
    name: {},
    label: {},
    visible: BOOLEAN,
    x: {},
    y: {},
    inline: BOOLEAN,
    paused: BOOLEAN,
    poseable: BOOLEAN,
    showBones: { ...BOOLEAN, attribute: "show-bones" },
    showIkHandles: { ...BOOLEAN, attribute: "show-ik-handles" },
    pose: { attribute: false },
    figure: { attribute: false, noAccessor: true },
  };

  /** The URL of a .stk file. */
  declare src?: string;
  /** A bundled figure, such as `robot` or `cat`. `src` and `figure` win over it. */
  declare character?: CharacterName;
  /** The ink: any CSS colour. */
  declare color?: string;
  /** `left` or `right`. */
  declare facing?: Facing;
  /** A gesture or a move to loop, or `walk`, `run` or `sneak` on the spot. */
  declare gesture?: LoopName | (string & Record<never, never>);
  /** `neutral`, `happy`, `sad`, `angry`, `surprised`, `scared`, `confused` or `sleepy`. */
  declare mood?: Mood;
  /** A kind of prop to hold, such as `key`, or an emoji. In a stage, a prop's id will do too. */
  declare holding?: string;
  /** Shown in a bubble while no action speaks. */
  declare say?: string;
  /** What the head follows: `pointer`, `caret`, a selector, or as a property `{ x, y }` in client pixels. */
  declare lookAt?: string | { x: number; y: number } | null;
  /** The accessible name. An empty one marks the figure as decoration. */
  declare alt?: string;
  /** Its id in a stage's scene, and the `actor` of its events. */
  declare name?: string;
  /** In a stage: a name that follows it. */
  declare label?: string;
  /** In a stage: `false` starts it hidden. */
  declare visible?: boolean;
  /** Where its feet are in a stage. */
  declare x?: number | string;
  /** The ground is 0 and up is negative. */
  declare y?: number | string;
  /** Targets for hands, feet, hips and head, from the point between the feet. It wins over `gesture`. */
  declare pose?: Pose | null;
  /** At the size of the text. Unset, it is so when there are words right beside the tag. */
  declare inline?: boolean;
  /** Holds the present frame. The pause button sets it too. */
  declare paused: boolean;
  /** Lets the user move the handles by mouse, touch and keyboard. */
  declare poseable: boolean;
  /** Draws the skeleton over the figure. */
  declare showBones: boolean;
  /** Draws the handles of the hands, feet, hips and head. */
  declare showIkHandles: boolean;

  /** @internal What `figure` was set to, unread. A stage takes it from here. */
  assignedFigure: object | string | undefined;

  #stage: StkStage | null = null;
  #stagedFigure?: Figure;
  #lone?: LoneRig;
  /** Made when the rig first stands outside a stage. */
  #source?: SourceTracker;

  constructor() {
    super();
    this.paused =
      this.poseable =
      this.showBones =
      this.showIkHandles =
        false;
  }

  /** A copy of the figure, as in a .stk file. Setting it wins over `src`, and the motion carries on. */
  get figure(): Figure {
    const loaded = this.#stage ? this.#stagedFigure : this.#lone?.figure;
    return structuredClone(loaded ?? this.assignedFigure as Figure | undefined ?? DEFAULT_FIGURE);
  }

  set figure(figure: Figure | string | null | undefined) {
    this.assignedFigure = figure ?? undefined;
    this.#stagedFigure = undefined;
    this.#stage?.childChanged?.();
    this.#lone?.reload();
  }

  /** Settles when the current figure has loaded; in a stage, when the scene has. */
  get ready(): Promise<void> {
    if (!this.#stage || !CAN_DRAW) return this.#lone?.ready ?? (this.#source ?? this.#standAlone()).ready;
    return this.#ask(async (stage) => {
      await stage.ready;
      this.#stagedFigure = (await (await loadLoneRig()).loadFigureOf(this)).figure;
    });
  }

  /** Adds actions to the end of the queue. If one cannot be read, none is added and `stk-error` says why. */
  enqueue(...actions: Action[]): Promise<void> {
    const copies = actions.map(copyAction);
    return this.#stage
      ? this.#ask((stage) => stage.enqueue(this, ...copies))
      : this.#askQueue((queue) => queue.enqueue(copies));
  }

  /** Drops what was queued and plays these. It resolves with the last one's result when they end or are cancelled. */
  perform(...actions: Action[]): Promise<ActionResult> {
    const copies = actions.map(copyAction);
    let performance: Performance | undefined;
    const started = this.#stage
      ? this.#ask(async (stage) => performance = await stage.perform(this, copies))
      : this.#askQueue(async (queue) => performance = await queue.perform(copies));
    return quietly(started.then(() => performance?.result ?? "cancelled"));
  }

  /** Where the figure is and what it does, as in a stage's snapshot; null until it has loaded. */
  snapshot(): ActorSnapshot | null {
    return (this.#stage ? this.#stage.snapshotOf?.(this) : this.#lone?.snapshot()) ?? null;
  }

  /** Cancels the action under way and all that follow, and removes this rig's marks from the page. */
  clearQueue(): Promise<void> {
    return this.#stage
      ? this.#ask((stage) => stage.clearQueue(this))
      : this.#askQueue((queue) => queue.clear());
  }

  /** Releases the actions that wait with `until: "signal"`. */
  signal(name: string): Promise<void> {
    return this.#stage
      ? this.#ask((stage) => stage.signal(name))
      : this.#askQueue((queue) => queue.input({ kind: "signal", name, detail: null }));
  }

  override connectedCallback(): void {
    const stage = this.closest<StkStage>("stk-stage, stk-comic");
    this.#stage = stage?.contains(this.closest('[slot="poster"]')) ? null : stage;
    setState(this, "staged", this.#stage);
    if (!this.#stage) this.#standAlone();
    // A misspelt stage may have come after the page was checked.
    if (CAN_DRAW) checkTags([this.closest(":not(:defined)")]);
    super.connectedCallback();
    this.requestUpdate();
  }

  override requestUpdate(...change: Parameters<ReactiveElement["requestUpdate"]>): void {
    const [name, before, options] = change;
    const value = name && Reflect.get(this, name);
    // Some frameworks hand an attribute's text to the property.
    if (options?.type === Boolean && typeof value === "string") Reflect.set(this, name!, isOn(value));
    // Lit calls this from its constructor too, before any field exists.
    // The stage reads a moving `lookAt` as it draws.
    const isNewAim = name === "lookAt" && value && before;
    if (name && #stage in this && value !== before && !isNewAim) this.#stage?.childChanged?.();
    super.requestUpdate(...change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const character = characterNamed(this.character);
    // They would be asked for a round of requests later. A failure is reported then.
    if (this.src || this.assignedFigure || this.querySelector("script")) loadFigureReader().catch(() => {});
    else if (character) loadCharacter(character).catch(() => {});
    if (this.#stage) return;
    if (changed.size) checkAttributes(this);
    this.#chooseSize();
    if (this.#lone) return this.#lone.update();
    this.#source!.showPlaceholder();
    if (changed.size) this.#standAlone();
  }

  #chooseSize(): void {
    setState(this, "inline", this.inline ?? isAmidText(this));
  }

  /** Loads the code for life outside a stage, unless it is here or on its way. */
  #standAlone(): SourceTracker {
    const isUnderWay = this.#lone || this.#source?.pending;
    const source = this.#source ??= new SourceTracker(this);
    this.#chooseSize();
    if (isUnderWay) return source;
    source.load(loadLoneRig, ({ LoneRig }) => {
      this.#lone = new LoneRig(this, source);
      this.requestUpdate();
    });
    return source;
  }

  #askQueue(call: (queue: RigQueue) => unknown): Promise<void> {
    if (!CAN_DRAW) return Promise.resolve();
    this.#standAlone();
    return quietly(loadLoneRig().then(() => this.#lone!.ask(call)));
  }

  /** The stage may be defined later than the rig. */
  #ask(call: (stage: StkStage) => unknown): Promise<void> {
    const stage = this.#stage!;
    if (stage.localName === "stk-comic") {
      return quietly(Promise.reject(new StkError("A rig in a comic cannot act.")));
    }
    return quietly(customElements.whenDefined("stk-stage").then(async () => void await call(stage)));
  }
}

/** Actions are read later, and the caller may have changed them by then. */
function copyAction(action: Action): Action {
  return action?.type ? { ...action } : action;
}

/** A failure is no unhandled rejection if the caller does not ask. */
function quietly<Result>(answer: Promise<Result>): Promise<Result> {
  answer.catch(() => {});
  return answer;
}
