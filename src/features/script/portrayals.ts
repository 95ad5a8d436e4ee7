// How a comic shows each type of step: what it adds to a panel, and which of its moments is the clearest.

import { posterTick } from "../../animation/clip.ts";
import { findMove } from "../../engine/actor.ts";
import type { SceneContext } from "../../engine/context.ts";
import { isHidden } from "../../engine/stage.ts";
import type { LiveActor, RunState, Task } from "../../engine/state.ts";
import type { Action, SpeechVariant } from "../../format/action.ts";
import type { Step } from "../../format/scene.ts";
import type { ErrandState } from "../aspects/holding/errand.ts";

export interface Words {
  kind: SpeechVariant | "caption" | "message";
  text: string;
  /** The ids of the speaker or sender, and of whoever it is meant for. */
  from?: string;
  to?: string;
  /** Of a message's arrow. */
  line?: "solid" | "dashed" | "lost";
}

/** One tick of a step that is under way. */
export interface Playing<Data> {
  context: SceneContext & { state: RunState };
  action: Data;
  task: Task<ErrandState>;
  actor?: LiveActor;
}

export interface Portrayal<Data = Step> {
  /**
   * A `pose` is of one object, and several share a panel. A `deed` moves someone or something, and a panel holds one.
   * A `change` of looks shows in whatever else its object does. An `aside` is drawn only where a panel has room for it.
   */
  role: "words" | "pose" | "change" | "deed" | "aside" | "unseen";
  words?(step: Data): Words;
  /** The first tick at which this holds is drawn. If there is none, the last is. */
  isClearest?(playing: Playing<Data>): boolean;
  /** It only waits for its time to pass once that tick is over. */
  isTimed?: boolean;
  /** It still shows while its actor goes on to speak. */
  isLasting?: boolean;
  /** Nobody talks while doing it. */
  isSpeechless?: boolean;
  /** What to play in its place, for a step that takes no time to show. */
  standIn?(step: Data): Step;
}

/** Long enough to turn round and change expression. */
const SETTLED = 22;
/** Ticks until a walk is at its pace, and until a message is tossed. */
const UNDER_WAY = 26;
const TOSS = 30;
/** Units that a thrown prop has flown. */
const IN_FLIGHT = 620;

const hasSettled = ({ task }: Playing<unknown>): boolean => task.elapsed >= SETTLED;

/** The prop has changed hands, or the hand is about to let it go where it belongs. */
function isDelivering({ actor, task: { state: { isDone, item, stage } } }: Playing<unknown>): boolean {
  // Something else may be set down first, to free the hands.
  return !!isDone || !!stage?.spot && stage.beat > 0 && actor?.holding === item;
}

/** The feet are at their furthest apart. */
function isMidStride({ task, actor }: Playing<unknown>): boolean {
  if (!actor?.vx || actor.turning || task.elapsed < UNDER_WAY) return false;
  const [one, other] = actor.motion.feet;
  const spread = Math.abs(one.x - other.x);
  return spread > actor.figure.proportions.upper_leg_length * 1.25 || task.elapsed > 3 * UNDER_WAY;
}

function hasPassedAll({ context: { state }, actor }: Playing<unknown>): boolean {
  return state.actors.every((other) =>
    other === actor || isHidden(other) || (actor!.x - other.x) * actor!.facing > 0
  );
}

function isInFlight({ context: { state }, action, task, actor }: Playing<{ target?: string }>): boolean {
  const item = state.byId.get(task.state.item ?? "");
  if (!task.state.isDone || !item || !actor) return false;
  const way = Math.abs((state.byId.get(action.target ?? "")?.x ?? Infinity) - actor.x);
  return Math.abs(item.x - actor.x) > Math.min(IN_FLIGHT, way / 2);
}

const UNSEEN = { role: "unseen" } as const;
const WALK = { role: "deed", isClearest: isMidStride } as const;

const PORTRAYALS: { [Type in Action["type"]]?: Portrayal<Extract<Step, { type: Type }>> } = {
  speak: {
    role: "words",
    words: ({ text, variant = "say", actor, to }) => ({ kind: variant, text, from: actor, to }),
    isClearest: hasSettled,
    isTimed: true,
  },
  send: {
    role: "words",
    words: ({ text = "", number, from, to = from, variant }) => ({
      kind: "message",
      text: number === undefined ? text : `${number}. ${text}`,
      from,
      to,
      line: variant,
    }),
    // The message leaves the hand, and the receiver has not begun to turn.
    isClearest: ({ task }) => task.elapsed >= Math.min(TOSS, task.ticks - 1),
    isTimed: true,
    standIn: ({ seconds: _, ...step }) => step,
  },
  caption: {
    role: "words",
    words: ({ text = "" }) => ({ kind: "caption", text }),
    isClearest: () => true,
    isTimed: true,
  },
  gesture: {
    role: "pose",
    isClearest: ({ context, action: { name }, task }) =>
      task.elapsed >= posterTick(name, findMove(context, name)) + 4,
    isTimed: true,
  },
  mood: {
    role: "pose",
    standIn: (step) => ({ ...step, type: "wait", seconds: 0.4 }),
    isClearest: hasSettled,
  },
  pose: { role: "pose" },
  show: { role: "change" },
  set: { role: "change" },
  point_at: { role: "deed", isClearest: ({ task }) => task.elapsed >= 1.5 * SETTLED, isTimed: true },
  walk_to: WALK,
  enter: WALK,
  exit: { role: "deed", isClearest: (playing) => isMidStride(playing) && hasPassedAll(playing) },
  jump: {
    role: "deed",
    isClearest: ({ actor }) => actor?.motion.activity.kind === "air" && actor.motion.age > 3 && actor.vy >= 0,
  },
  ragdoll: { role: "deed", isSpeechless: true },
  pick_up: { role: "deed", isClearest: ({ actor, task }) => actor?.holding === task.state.item },
  put_down: { role: "deed", isClearest: isDelivering },
  give: { role: "deed", isClearest: isDelivering },
  throw: { role: "deed", isClearest: isInFlight },
  shake_hands: { role: "deed", isClearest: ({ task }) => !!task.state.stage?.beat },
  sit: { role: "deed", isLasting: true },
  move_to: { role: "deed" },
  recover: { role: "aside" },
  face: { role: "aside" },
  wait: { role: "unseen", isClearest: () => true, isTimed: true },
  camera: { role: "unseen", isClearest: () => true, isTimed: true },
};

const WANDERING: Portrayal = { ...WALK, role: "aside" };

export function portrayalOf(step: Step): Portrayal {
  // A walk to a bare coordinate is mostly there to clear the stage.
  if (step.type === "walk_to" && !step.target) return step.together ? UNSEEN : WANDERING;
  return PORTRAYALS[step.type] as Portrayal | undefined ?? UNSEEN;
}
