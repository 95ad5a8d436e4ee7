// Runs scripts: each group of steps starts when those before it have ended. An actor gets its steps as reactions.

import type { TickContext } from "../../engine/context.ts";
import { behaviourOf, finishTask, hasStaleTarget } from "../../engine/queue.ts";
import { react } from "../../engine/reactions.ts";
import {
  createScript,
  hasStepsLeft,
  isBlocking,
  isOver,
  type ScriptRunner,
  stageTasks,
} from "../../engine/scripts.ts";
import { isHidden } from "../../engine/stage.ts";
import type { LiveActor, OpenStep, ScriptRun } from "../../engine/state.ts";
import { createTask, isDue, REACTIVE } from "../../engine/task.ts";
import type { Action } from "../../format/action.ts";
import type { Step } from "../../format/scene.ts";
import type { Channel } from "../types.ts";
import { attendToSpeaker, keepApart } from "./manners.ts";

/** The behaviour of an action that the stage does never looks at its actor. */
const NO_ACTOR = undefined as unknown as LiveActor;

function warn({ report, state }: TickContext, script: ScriptRun, { index }: OpenStep, cause: string): void {
  const { type, actor } = script.steps[index];
  const owner = script.rule === undefined ? "the script" : `the rule "${script.rule}"`;
  const message = `Step ${index + 1} of ${owner}, ${type}${actor ? ` by "${actor}"` : ""}, ${cause}.`;
  const place = script.rule === undefined && { path: `script[${index}]` };
  report({ kind: "warning", detail: { message, ...place, tick: state.tick } });
}

/** A prop has no queue, so the stage plays its lines. */
function isPropsLine({ features, state }: TickContext, { type, actor = "" }: Step): boolean {
  const traits = state.byId.get(actor)?.feature.traits;
  return !!features.actions[type].speech && !!traits?.movable && !traits.acts;
}

function takeGroup(context: TickContext, script: ScriptRun): void {
  const { features, state } = context;
  const { steps, order, source } = script;
  do {
    const index = order[script.next++];
    const { type, actor = state.byId.get(source ?? "")?.type === "actor" ? source : undefined } =
      steps[index];
    const isForStage = features.actions[type].doer === "stage" || isPropsLine(context, steps[index]);
    script.open.push({ index, actor: isForStage ? null : actor ?? null, task: null });
  } while (steps[order[script.next]]?.together);
}

/** The action as it is played. Among other steps of its actor, one that can overlap them does. */
function actionOf({ features }: TickContext, script: ScriptRun, step: OpenStep): Action {
  const action = script.steps[step.index];
  const { fields, speech } = features.actions[action.type];
  const hasCompany = script.open.some((other) =>
    other !== step && other.actor === step.actor && !isOver(other) &&
    !features.actions[script.steps[other.index].type].speech
  );
  return hasCompany && !speech && "overlap" in fields ? { ...action, overlap: true } as Action : action;
}

/** Whether an earlier step of the same actor has, or is waiting for, a channel that this one needs. */
function mustWait(context: TickContext, script: ScriptRun, step: OpenStep): boolean {
  const channelsOf = (open: OpenStep): readonly Channel[] => {
    const action = open.task?.action ?? actionOf(context, script, open);
    return context.features.actions[action.type].channels(action);
  };
  const needed = channelsOf(step);
  return step.actor !== null &&
    script.open.slice(0, script.open.indexOf(step)).some((earlier) =>
      earlier.actor === step.actor && isBlocking(script, earlier) && !isOver(earlier) &&
      channelsOf(earlier).some((channel) => needed.includes(channel))
    );
}

function startStep(context: TickContext, script: ScriptRun, step: OpenStep): void {
  const { features, state } = context;
  const { index } = step;
  const object = state.byId.get(step.actor ?? "");
  const actor = object?.type === "actor" ? object : undefined;
  const action = actionOf(context, script, step);
  const task = step.task = createTask(
    features,
    actor ? keepApart(context, actor, action) : action,
    REACTIVE,
    state.tick,
  );
  if (script.rule === undefined) {
    context.report({ kind: "step_started", detail: { index, step: script.steps[index], tick: state.tick } });
  }

  const trouble = !actor && !task.feature.doer && !isPropsLine(context, script.steps[index])
    ? "has no actor"
    : hasStaleTarget(context, action) && "has lost its target";
  const speaker = task.feature.speech && state.byId.get(script.steps[index].actor ?? step.actor ?? "");
  if (speaker && isHidden(speaker)) warn(context, script, step, "is not shown, since its speaker is hidden");
  if (trouble) {
    warn(context, script, step, `${trouble}, and is skipped`);
    task.result = "cancelled";
  } else if (!actor) {
    task.announced = task.begun = true;
    task.result = behaviourOf(task).begin(context, NO_ACTOR, action, task) ?? null;
  } else if (!react(context, actor, [task])) task.result = "blocked";
}

function openSteps(context: TickContext, script: ScriptRun): void {
  const holdsUp = (step: OpenStep): boolean => isBlocking(script, step) && !isOver(step);
  // Steps that end as they begin take no time.
  do {
    for (const step of script.open) {
      if (step.task?.result === "blocked") warn(context, script, step, "was blocked");
    }
    script.open = script.open.filter((step) => !isOver(step));
    if (script.next < script.order.length && !script.open.some(holdsUp)) takeGroup(context, script);
    for (const step of script.open) {
      const mayStart = !step.task && isDue(script.steps[step.index], context.state.tick) &&
        !mustWait(context, script, step);
      if (mayStart) startStep(context, script, step);
    }
  } while (script.next < script.order.length && !script.open.some(holdsUp));
  attendToSpeaker(context, script);
}

export const runner: ScriptRunner = {
  open(context) {
    const { state } = context;
    for (const script of state.scripts) {
      if (hasStepsLeft(script) || script.speaker) openSteps(context, script);
    }
    if (state.scripts.at(-1)!.rule === undefined) return;
    state.scripts = state.scripts.filter((script) => script.rule === undefined || hasStepsLeft(script));
  },
  step(context) {
    for (const task of stageTasks(context.state)) {
      task.elapsed++;
      const isStale = hasStaleTarget(context, task.action);
      task.result = isStale
        ? "cancelled"
        : behaviourOf(task).step(context, NO_ACTOR, task.action, task) ?? null;
    }
  },
  start(context, rule, steps, source) {
    const { scripts } = context.state;
    const fresh = createScript(steps, rule, source?.id);
    const running = scripts.find((script) => script.rule === rule && script.source === fresh.source);
    for (const step of running?.open ?? []) runner.cancel(context, step);
    if (running) Object.assign(running, fresh);
    else scripts.push(fresh);
  },
  cancel(context, { actor: id, task }) {
    if (!task || task.result) return;
    const actor = context.state.byId.get(id ?? "");
    if (actor?.type === "actor") finishTask(context, actor, task, "cancelled");
    else task.result = "cancelled";
  },
};
