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
import { ChannelClaims } from "./channel-claims.ts";
import { attendToSpeaker, keepApart, lookAtSpeaker } from "./manners.ts";

/** The behaviour of an action that the stage does never looks at its actor. */
const NO_ACTOR = undefined as unknown as LiveActor;

/** Rules start no more scripts while this many are under way. */
const MOST_SCRIPTS = 10_000;
/** Open steps that can be gone over for a unit of the budget. */
const OPEN_A_UNIT = 8;

/** The rules' scripts in a state's list, by rule and source. */
const indexes = new WeakMap<ScriptRun[], Map<string, ScriptRun>>();

const keyOf = ({ rule, source }: ScriptRun): string => JSON.stringify([rule, source]);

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

function startStep(context: TickContext, script: ScriptRun, step: OpenStep, action: Action): void {
  const { features, state } = context;
  const { index } = step;
  const object = state.byId.get(step.actor ?? "");
  const actor = object?.type === "actor" ? object : undefined;
  context.budget.spend(1);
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
    context.waits.add(task);
    task.result = behaviourOf(task).begin(context, NO_ACTOR, action, task) ?? null;
  } else if (!react(context, actor, [task])) task.result = "blocked";
}

function startDueSteps(context: TickContext, script: ScriptRun): void {
  const { features, state, budget } = context;
  if (budget.isSpent || script.open.every(({ task }) => task)) return;
  const claims = new ChannelClaims(features, script);
  for (const step of script.open) {
    if (!step.task && isDue(script.steps[step.index], state.tick) && !claims.mustWait(step)) {
      startStep(context, script, step, claims.actionOf(step));
      if (budget.isSpent) return;
    }
    claims.claim(step);
  }
}

function openSteps(context: TickContext, script: ScriptRun): void {
  const { budget } = context;
  const holdsUp = (step: OpenStep): boolean => isBlocking(script, step) && !isOver(step);
  // Steps that end as they begin take no time.
  for (;;) {
    for (const step of script.open) {
      if (step.task?.result === "blocked") warn(context, script, step, "was blocked");
    }
    script.open = script.open.filter((step) => !isOver(step));
    if (script.next < script.order.length && !script.open.some(holdsUp)) takeGroup(context, script);
    startDueSteps(context, script);
    if (budget.isSpent || script.next >= script.order.length || script.open.some(holdsUp)) return;
    budget.spend(Math.floor(script.open.length / OPEN_A_UNIT));
  }
}

export const runner: ScriptRunner = {
  open(context) {
    const { state } = context;
    let speaking: ScriptRun | undefined;
    for (const script of state.scripts) {
      if (!hasStepsLeft(script) && !script.speaker) continue;
      openSteps(context, script);
      if (attendToSpeaker(context, script)) speaking = script;
    }
    if (speaking) lookAtSpeaker(state, speaking);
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
    const index = indexes.get(scripts) ?? new Map(scripts.map((script) => [keyOf(script), script]));
    indexes.set(scripts, index);
    const running = index.get(keyOf(fresh));
    for (const step of running?.open ?? []) runner.cancel(context, step);
    if (running) Object.assign(running, fresh);
    else if (scripts.length >= MOST_SCRIPTS) return false;
    else {
      scripts.push(fresh);
      index.set(keyOf(fresh), fresh);
    }
    return true;
  },
  cancel(context, { actor: id, task }) {
    if (!task || task.result) return;
    const actor = context.state.byId.get(id ?? "");
    if (actor?.type === "actor") finishTask(context, actor, task, "cancelled");
    else task.result = "cancelled";
  },
};
