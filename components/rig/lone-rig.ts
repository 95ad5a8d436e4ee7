// A <stk-rig> outside any stage: checks its properties and children, loads what they need, and hands
// the result to a RigView. A page whose rigs are all in stages never loads it.

import type { ReactiveController } from "lit";
import { LOOP_NAMES } from "../../src/animation/activity.ts";
import type { ActorSnapshot } from "../../src/engine/snapshot.ts";
import type { Pose } from "../../src/format/action.ts";
import { CHARACTERS } from "../../src/format/characters.ts";
import type { Figure } from "../../src/format/figure.ts";
import { MOODS } from "../../src/format/mood.ts";
import { toProblem } from "../../src/format/problem.ts";
import { lazy } from "../../src/lazy.ts";
import { defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import type { LoadedFigure } from "../shared/load-figure.ts";
import { followPageMoves, pageMoves } from "../shared/page-moves.ts";
import type { SourceTracker } from "../shared/source-tracker.ts";
import { hasState, setState } from "../shared/states.ts";
import { followStrings } from "../shared/strings.ts";
import { loadMessages } from "../shared/typos.ts";
import type { Bench } from "./bench.ts";
import { loadFigureOf } from "./figure-source.ts";
import type { Gaze } from "./gaze.ts";
import type { RigMove } from "./performer.ts";
import { type RigChildren, sortChildren } from "./rig-children.ts";
import { RigDom } from "./rig-dom.ts";
import type { RigQueue } from "./rig-queue.ts";
import { RigView } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";

export { loadFigureOf };

const loadQueue = lazy(() => import("./rig-queue.ts"));
const loadBench = lazy(() => import("./bench.ts"));
const loadGaze = lazy(() => import("./gaze.ts"));
const loadMoveFinder = lazy(() => import("./find-move.ts"));
const loadPoseReader = lazy(() => import("../../src/format/read-action.ts"));

const CHOICES = {
  gesture: LOOP_NAMES,
  facing: ["left", "right"],
  mood: MOODS,
  character: CHARACTERS,
} as const;

export class LoneRig implements ReactiveController {
  #host: StkRig;
  #view: RigView;
  #dom: RigDom;
  #source: SourceTracker;
  #loaded?: LoadedFigure;
  #loadedSrc?: string;
  #pose?: Pose;
  #move?: RigMove;
  #moveSearch?: Promise<unknown>;
  #searchedFor?: string;
  #seen: Partial<StkRig> = {};
  #children: RigChildren = { actions: "", swallowed: false };
  #childWatch = new MutationObserver(() => this.#readChildren());
  #queue?: RigQueue;
  #bench?: Bench;
  #gaze?: Gaze;

  constructor(host: StkRig, source: SourceTracker) {
    this.#host = host;
    this.#source = source;
    this.#view = new RigView(host);
    this.#dom = new RigDom(host, this.#view);
    this.reload();
    followStrings(host);
    followPageMoves(host, () => {
      if (hasState(host, "staged")) return;
      this.#findMove();
      if (this.#queue?.problem) this.ask((queue) => queue.followChildren());
    });
    host.addController(this);
  }

  /** Absent while a newer one loads. */
  get figure(): Figure | undefined {
    return this.#source.pending && this.#host.assignedFigure ? undefined : this.#loaded?.figure;
  }

  get ready(): Promise<void> {
    this.#followSrc();
    return this.#source.ready;
  }

  reload(): void {
    const host = this.#host;
    this.#loadedSrc = this.#wantedSrc;
    this.#source.load(async (signal) => {
      // Lets the page finish setting properties, so that only the last source is fetched.
      await Promise.resolve();
      signal.throwIfAborted();
      this.#loadedSrc = this.#wantedSrc;
      if (host.gesture !== this.#searchedFor) this.#findMove();
      return (await Promise.all([loadFigureOf(host), this.#moveSearch]))[0];
    }, (loaded) => {
      this.#loaded = loaded;
      this.#configure();
      emitWarnings(host, loaded.warnings);
    });
  }

  snapshot(): ActorSnapshot | null {
    return this.#view.performer?.snapshot() ?? null;
  }

  /** Calls run in order, once the figure and the queue's code are there. */
  ask(call: (queue: RigQueue) => unknown): Promise<void> {
    this.#followSrc();
    const answer = this.#source.whenSettled(async () => {
      const { RigQueue } = await loadQueue();
      // Actions go on even if the figure failed, so that a page that waits for them is not left hanging.
      if (!this.#view.settings) this.#view.configure({ figure: defaultMountedFigure() });
      await call(this.#queue ??= new RigQueue(this.#host, this.#view));
    });
    answer.catch(this.#fail);
    return answer;
  }

  update(): void {
    const host = this.#host;
    const view = this.#view;
    const { color, lookAt, pose, gesture, facing, mood, character, holding } = host;
    // Lit's own list of changes would miss those made while the rig was in a stage.
    const before = this.#seen;
    this.#seen = { color, lookAt, pose, gesture, facing, mood, character, holding };
    this.#followSrc();
    for (const name of ["gesture", "facing", "mood", "character"] as const) {
      if (host[name] === before[name] || !host[name] || this.#choice(name)) continue;
      if (name === "gesture" && pageMoves.tags.size) continue;
      const word = String(host[name]);
      loadMessages().then(
        ({ choiceMessage }) => this.#warn(choiceMessage(name, word, CHOICES[name])),
        this.#fail,
      );
    }
    if (gesture !== this.#searchedFor) this.#findMove();
    if (color !== before.color) {
      const { style } = view.canvas;
      style.color = "";
      style.color = color ?? "";
      if (color && !style.color) this.#warn(`color="${color}" is not a CSS colour.`);
    }
    if ((holding || "") !== (before.holding || "")) this.ask((queue) => queue.hold(host.holding));
    if (pose !== before.pose) this.#readPose(pose).catch(this.#fail);
    view.followsPointer = lookAt === "pointer";
    // From one point to the next, the head does not go back to rest.
    if (lookAt !== before.lookAt && (!lookAt || typeof lookAt === "string") && view.performer) {
      view.performer.actor.lookAt = null;
    }
    if (lookAt && !view.followsPointer && !this.#gaze) {
      loadGaze().then(({ Gaze }) => this.#gaze ??= new Gaze(host, view), this.#fail);
    }
    if ((host.poseable || host.showBones || host.showIkHandles) && !this.#bench) {
      loadBench().then(({ Bench }) => this.#bench ??= new Bench(host, view), this.#fail);
    }
    this.#configure();
    this.#dom.update(this.#source.problem ?? this.#queue?.problem);
  }

  hostConnected(): void {
    if (hasState(this.#host, "staged")) return;
    this.#childWatch.observe(this.#host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    this.#readChildren();
  }

  hostDisconnected(): void {
    this.#childWatch.disconnect();
  }

  #fail = (error: unknown): void => emit(this.#host, "stk-error", toProblem(error));

  /** Later, so that a listener added just after the element, or one that sets a property, is safe. */
  #warn(message: string): void {
    queueMicrotask(() => emit(this.#host, "stk-warning", { message }));
  }

  get #wantedSrc(): string | undefined {
    return this.#host.src || this.#host.character;
  }

  #followSrc(): void {
    if (this.#wantedSrc !== this.#loadedSrc && !this.#host.assignedFigure) this.reload();
  }

  #choice<Name extends keyof typeof CHOICES>(name: Name): StkRig[Name] | undefined {
    const value = String(this.#host[name]).toLowerCase().replace("-", "_");
    return (CHOICES[name] as readonly string[]).includes(value) ? value as StkRig[Name] : undefined;
  }

  #configure(): void {
    const figure = this.#loaded?.mounted ?? this.#view.settings?.figure;
    const say = String(this.#host.say ?? "").trim();
    const choices = {
      facing: this.#choice("facing"),
      gesture: this.#move?.name ?? this.#choice("gesture"),
      move: this.#move,
      mood: this.#choice("mood"),
    };
    if (figure) this.#view.configure({ figure, ...choices, pose: this.#pose, say });
  }

  /** The former move plays on until the next is found. */
  #findMove(): void {
    const gesture = this.#searchedFor = this.#host.gesture;
    if (!gesture || this.#choice("gesture") || !pageMoves.tags.size) {
      this.#move = this.#moveSearch = undefined;
      return;
    }
    const search: Promise<void> = loadMoveFinder().then(({ findMove }) => findMove(String(gesture))).then(
      ({ move, warning }) => {
        if (search !== this.#moveSearch) return;
        if (warning) this.#warn(warning);
        if (move?.data !== this.#move?.data) this.#move = move;
        this.#host.requestUpdate();
      },
      this.#fail,
    );
    this.#moveSearch = search;
  }

  async #readPose(pose: StkRig["pose"]): Promise<void> {
    const read = pose && await (await loadPoseReader()).readPose(pose);
    if (pose !== this.#host.pose) return;
    this.#pose = read?.value;
    emitWarnings(this.#host, read?.warnings ?? []);
    this.#host.requestUpdate();
  }

  #readChildren(): void {
    const before = this.#children;
    const { json, actions, swallowed } = this.#children = sortChildren(this.#host);
    if (json !== before.json) this.reload();
    if (actions !== before.actions) this.ask((queue) => queue.followChildren());
    if (swallowed === before.swallowed) return;
    setState(this.#host, "swallowed", swallowed);
    if (swallowed) {
      this.#warn("<stk-rig> holds what follows it. HTML has no self-closing tags: end it with </stk-rig>.");
    }
  }
}
