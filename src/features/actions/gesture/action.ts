// Plays a gesture or a user's move once, or repeats it to fill a time.

import type { GestureActivity } from "../../../animation/activity.ts";
import { type Clip, clipOf, posterTick } from "../../../animation/clip.ts";
import { GESTURE_NAMES, type GestureName, GESTURES } from "../../../animation/gestures.ts";
import { startLayer, stopLayers } from "../../../animation/layers.ts";
import { startActivity } from "../../../animation/motion.ts";
import { findMove, isStanding, relax, restingActivity } from "../../../engine/actor.ts";
import type { TickContext } from "../../../engine/context.ts";
import type { LiveActor } from "../../../engine/state.ts";
import { needsBody, runningTask, whenTimeIsUp, WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { AMOUNT, BOOLEAN } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { toTicks } from "../../../math/ticks.ts";
import type { ActionFeature, Channel } from "../../types.ts";

export interface GestureAction extends ActionBase {
  type: "gesture";
  /** A built-in gesture, or a move. */
  name: GestureName | (string & Record<never, never>);
  seconds?: number;
  /** Start the next action at once. A gesture that needs only arms and head plays over it. */
  overlap?: boolean;
}

const UPPER_BODY: readonly Channel[] = Object.freeze(["arms", "head"]);

interface Playing {
  activity: GestureActivity;
  isLayer: boolean;
}

/** Whether the actor is sitting, or would be if left alone. It then settles into that. */
function keepsSeat(context: TickContext, actor: LiveActor): boolean {
  const { activity, age } = actor.motion;
  const isUnderWay = activity.kind === "gesture" && age < (activity.ticks ?? Infinity);
  const base = isUnderWay ? activity : restingActivity(context, actor);
  if (base.kind !== "gesture" || !clipOf(base).isSeat) return false;
  if (!isUnderWay) relax(context, actor);
  return true;
}

function sharesPart({ layer = ["back_arm", "front_arm"] }: Clip, other: GestureActivity): boolean {
  return clipOf(other).layer!.some((part) => layer.includes(part));
}

export const gesture: ActionFeature<GestureAction, Playing> = {
  type: "gesture",
  fields: {
    name: { kind: "choice", choices: GESTURE_NAMES, orMove: true, required: true },
    seconds: AMOUNT,
    overlap: BOOLEAN,
  },
  // What a move needs is known only once it begins.
  channels: ({ name, overlap }) => overlap && clipOf({ name })?.layer ? UPPER_BODY : WHOLE_BODY,
  isConcurrent: ({ overlap }) => !!overlap,
  playsSeated({ name }) {
    const clip: Clip | undefined = clipOf({ name });
    // A user's move may do anything with the legs.
    return !!clip && !clip.strikesAt;
  },
  posterTick: ({ name }, context) => posterTick(name, findMove(context, name)),
  behaviour: {
    begin(context, actor, { name, seconds, overlap }, task) {
      const { motion } = actor;
      const move = findMove(context, name);
      const clip: Clip | undefined = clipOf({ name, move });
      const running = runningTask(actor);
      const isBusy = !isStanding(actor) || !!running && running !== task && needsBody(running);
      // A live edit may have removed the move, and a rule's overlapping gesture waits for nothing.
      if (!clip || isBusy && (!clip.layer || actor.state === "ragdoll")) return "blocked";

      const ticks = task.ticks = seconds === undefined ? clip.ticks : Math.max(1, toTicks(seconds));
      const activity = Object.freeze<GestureActivity>({ kind: "gesture", name, ticks, move });
      const isLayer = !!clip.layer && (overlap || keepsSeat(context, actor));
      task.state = { activity, isLayer };
      // Half a gesture means nothing, so an interrupted one starts over.
      task.elapsed = 0;
      stopLayers(motion, (other) => sharesPart(clip, other));
      if (!isBusy) actor.state = "gesturing";
      if (isLayer && overlap) task.channels = UPPER_BODY;
      (isLayer ? startLayer : startActivity)(motion, activity);
    },
    step(context, actor, action, task) {
      const { activity, isLayer } = task.state;
      // An overlapping gesture that needs the legs gives way to the next action that does.
      if (action.overlap && !isLayer && actor.motion.activity !== activity) return "done";
      return whenTimeIsUp(context, actor, action, task);
    },
    end(actor, { state }) {
      stopLayers(actor.motion, (other) => other === state.activity);
    },
  },
  transcript: ({ name }) => GESTURES[name]?.sentence ?? "{actor} ({name})",
  director: lazy(() => import("./director.ts")),
};
