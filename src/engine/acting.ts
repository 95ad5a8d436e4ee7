// What a short scene of walking and talking does without: gestures, poses, pointing, actors that bump into
// each other, and checkpoints. It loads when a scene needs it; see world-loader.ts.

import { gestureTicks, posterTick } from "../animation/clip.ts";
import { startActivity } from "../animation/motion.ts";
import type { AnnotateAction, PointAction } from "../format/action.ts";
import { boxCentre } from "../math/box.ts";
import { toTicks } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { bonePoint } from "../rig/body.ts";
import { isStanding, turn } from "./actor.ts";
import { byClock } from "./behaviours.ts";
import { Checkpoints } from "./checkpoints.ts";
import { watchContacts } from "./contacts.ts";
import type { ActionResult } from "./events.ts";
import type { LiveActor, Task } from "./state.ts";
import { needsBody, runningTask } from "./task.ts";
import type { Behaviours, TickContext } from "./world.ts";
import { provideActing } from "./world-loader.ts";

export interface Acting {
  behaviours: Behaviours;
  gestureTicks: typeof gestureTicks;
  posterTick: typeof posterTick;
  Checkpoints: typeof Checkpoints;
  watchContacts: typeof watchContacts;
}

const DEFAULT_SECONDS = { pose: 0.5, point_at: 1.5, annotate: 1.3 };
/** An actor does not turn round for something this nearly overhead. */
const OVERHEAD = 60;

function aimOf({ state, page }: TickContext, actor: LiveActor, action: Omit<PointAction, "type">): Vec {
  const box = action.selector ? page?.locate(action.selector) : state.byId.get(action.target ?? "")?.box;
  if (box) return boxCentre(box);
  // What the action leaves unsaid lies straight ahead of the shoulder.
  const shoulder = bonePoint(actor.motion.body, 2, 0, 0);
  return { x: action.x ?? actor.x + actor.facing * 1000, y: action.y ?? shoulder.y };
}

function point(
  context: TickContext,
  actor: LiveActor,
  action: PointAction | AnnotateAction,
  task: Task,
): ActionResult | void {
  const running = runningTask(actor);
  // A mark from a rule is drawn whatever the body does, and pointed at only by a body that is free.
  if (isStanding(actor) && (!running || running === task || !needsBody(running.action))) {
    const aim = actor.aim = aimOf(context, actor, action);
    if (Math.abs(aim.x - actor.x) > OVERHEAD) turn(actor, aim.x - actor.x);
  }
  return byClock(context, actor, action, task);
}

const behaviours: Behaviours = {
  gesture: {
    begin(_context, actor, { name, seconds }, task) {
      const ticks = task.ticks = seconds === undefined ? gestureTicks(name) : Math.max(1, toTicks(seconds));
      // Half a gesture means nothing, so an interrupted one starts over.
      task.elapsed = 0;
      actor.state = "gesturing";
      startActivity(actor.motion, { kind: "gesture", name, ticks });
    },
    step: byClock,
  },
  pose: {
    begin(_context, actor, pose, task) {
      const ticks = task.ticks = Math.max(1, toTicks(pose.seconds ?? DEFAULT_SECONDS.pose));
      task.elapsed = 0;
      actor.state = "gesturing";
      actor.posed = true;
      startActivity(actor.motion, { kind: "pose", pose, ticks });
    },
    step: byClock,
  },
  point_at: {
    begin(_context, _actor, { seconds = DEFAULT_SECONDS.point_at }, task) {
      task.ticks = toTicks(seconds);
    },
    step: point,
  },
  annotate: {
    begin({ state }, actor, action, task) {
      task.ticks = toTicks(DEFAULT_SECONDS.annotate);
      if (task.elapsed) return;
      // A rule that fires again redraws its mark instead of piling up copies.
      state.marks = state.marks.filter((mark) => mark.action !== action);
      state.marks.push(Object.freeze({ actor: actor.id, action, since: state.tick }));
    },
    step: point,
  },
};

/** Calling it ahead of time spares a run the wait. */
export function enableActing(): void {
  provideActing({ behaviours, gestureTicks, posterTick, Checkpoints, watchContacts });
}
