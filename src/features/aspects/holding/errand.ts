// What the actions that go somewhere and use their hands have in common. Each is a series of stages. A stage is a
// function that is called on every tick, and gives "done" once it is over or "blocked" if it cannot be.

import { loopActivity } from "../../../animation/activity.ts";
import { startActivity } from "../../../animation/motion.ts";
import { isStanding, turn } from "../../../engine/actor.ts";
import type { Behaviour, TickContext } from "../../../engine/context.ts";
import type { ActionResult } from "../../../engine/events.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveActor, LiveObject, Task } from "../../../engine/state.ts";
import { coast, walkOf } from "../../../engine/walk.ts";
import type { Action } from "../../../format/action.ts";
import { toTicks } from "../../../math/ticks.ts";
import { distance, type Vec } from "../../../math/vec.ts";

export type Progress = ActionResult | void;

export interface Stand {
  x: number;
  /** Absent: at whatever level the walk gets there. */
  y?: number;
  facing: number;
}

/** What one stage remembers. */
export interface Stage {
  name: string;
  /** Where the walk is bound, and whether the feet have got there. */
  walk?: { x: number; y?: number };
  hasArrived?: boolean;
  /** Ticks since they have. */
  waited: number;
  /** Ticks of whatever the stage does with its hands. */
  beat: number;
  /** A place that it has chosen for a prop, and one for the feet. */
  spot?: Vec;
  stand?: Stand;
  /** The way to face a prop that is underfoot. */
  side?: number;
  /** The least that the goal has been away since it began to move, and the tick of that. */
  closest?: { gap: number; tick: number };
  /** The id of whoever it is meeting. */
  partner?: string;
}

export interface ErrandState {
  stage?: Stage;
  /** The prop that the action is about, and whether the actor has had it in hand. */
  item?: string;
  hadItem?: boolean;
  /** Whom an action that names nobody has chosen. */
  partner?: string;
  /** The deed is done, and only the follow-through is left. */
  isDone?: boolean;
}

export interface Errand<State = ErrandState> {
  context: TickContext;
  actor: LiveActor;
  task: Task<State & ErrandState>;
}

/** A goal that has moved further than this is walked to afresh. */
const DRIFT = 40;
/** An action that is not over after this long, such as a chase, is given up. */
const LONGEST_ERRAND = toTicks(90);
/** So is a prop that gets no nearer for this long, as when the walker shoves it along. */
const LONGEST_PURSUIT = toTicks(3);

/** The behaviour of an action that is one function of stages. It is not called while the actor is off its feet. */
export function errandBehaviour<Kind extends Action, State = ErrandState>(
  run: (errand: Errand<State>, action: Kind) => Progress,
): Behaviour<Kind, State & ErrandState> {
  return {
    begin(_context, actor, _action, { state }) {
      // After an interruption, the stage starts over.
      state.stage = undefined;
      if (actor.state === "ragdoll") return "blocked";
      if (!actor.vx) standStill(actor);
    },
    step(context, actor, action, task) {
      const errand = { context, actor, task };
      if (actor.state === "ragdoll") return "blocked";
      if (task.elapsed > LONGEST_ERRAND) return giveUp(errand, "it took too long");
      if (context.world?.admits(actor, task) === false) return;
      const result = run(errand, action);
      const { stage } = task.state;
      // The engine leaves an action that walks to stop the feet itself.
      if (!result && actor.vx && (!stage?.walk || stage.hasArrived)) halt(errand);
      return result;
    },
  };
}

export function warn({ context, actor, task }: Errand, reason: string): void {
  const message = `${task.action.type} of "${actor.id}": ${reason}.`;
  context.report({ kind: "warning", detail: { message, tick: context.state.tick } });
}

export function giveUp(errand: Errand, reason: string): ActionResult {
  warn(errand, reason);
  return "blocked";
}

/** An object that is there to be seen. If it is not, that has been reported. */
export function find(errand: Errand, id: string): LiveObject | undefined {
  const object = errand.context.state.byId.get(id);
  if (object && !isHidden(object)) return object;
  warn(errand, `"${id}" is ${object ? "hidden" : "not there"}`);
}

/** The id of the nearest of some objects, apart from the actor and what is hidden. */
export function nearest({ actor }: Errand, objects: LiveObject[]): string | undefined {
  return objects.filter((object) => object !== actor && !isHidden(object))
    .sort((a, b) => distance(a, actor) - distance(b, actor))[0]?.id;
}

/** Whom an action names, or else the nearest actor. If there is nobody, that has been reported. */
export function partnerOf(errand: Errand, named?: string): string | undefined {
  const id = errand.task.state.partner ??= named ?? nearest(errand, errand.context.state.actors);
  if (id === undefined) warn(errand, "nobody else is there");
  return id;
}

/** The memory of a stage, which is fresh if another stage came before. */
export function stageOf({ task: { state } }: Errand, name: string): Stage {
  if (state.stage?.name !== name) state.stage = { name, waited: 0, beat: 0 };
  return state.stage!;
}

function standStill(actor: LiveActor): void {
  if (!isStanding(actor)) return;
  actor.state = "gesturing";
  if (actor.motion.activity.kind !== "idle") startActivity(actor.motion, loopActivity());
}

function halt({ context, actor }: Errand): void {
  if (context.world) context.world.skid(actor);
  else coast(actor);
  standStill(actor);
}

function isGettingAway({ context: { state: { tick } }, actor }: Errand, stage: Stage, x: number): boolean {
  const gap = Math.abs(x - actor.x);
  if (!stage.closest || gap < stage.closest.gap - DRIFT) stage.closest = { gap, tick };
  return tick - stage.closest.tick > LONGEST_PURSUIT;
}

/** Walks to a place, which may move, and turns to face one way there. */
export function goTo(errand: Errand, stage: Stage, { x, y, facing }: Stand): Progress {
  const { context, actor, task } = errand;
  const walk = walkOf(context);
  if (!stage.walk || Math.abs(stage.walk.x - x) > DRIFT || Math.abs((stage.walk.y ?? 0) - (y ?? 0)) > DRIFT) {
    if (stage.walk && !stage.partner && isGettingAway(errand, stage, x)) return "blocked";
    const isThere = !actor.vx && Math.abs(actor.x - x) < 10 && Math.abs(actor.y - (y ?? actor.y)) < DRIFT;
    Object.assign(stage, { walk: { x, y }, hasArrived: isThere, waited: 0, beat: 0 });
    // As a new walk, which does not inherit the setbacks of the last.
    if (!isThere && walk.begin(context, actor, stage.walk!, { ...task, elapsed: 0 })) return "blocked";
  }
  if (!stage.hasArrived) {
    const result = walk.step(context, actor, stage.walk!, task);
    if (result !== "done") return result;
    stage.hasArrived = true;
  }
  standStill(actor);
  turn(actor, facing);
  if (actor.turning) return;
  stage.waited++;
  return "done";
}
