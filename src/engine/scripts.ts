// Small questions about the scripts of a run. The code that runs them loads with the first scene that has one.

import type { Step } from "../format/scene.ts";
import type { TickContext } from "./context.ts";
import type { LiveObject, OpenStep, RunState, ScriptRun, Task } from "./state.ts";
import { awaited, openTasks } from "./task.ts";

export interface ScriptRunner {
  /** Starts the steps whose turn has come, as a tick opens. */
  open(context: TickContext): void;
  /** Runs a tick of the stage's own actions. */
  step(context: TickContext): void;
  /**
   * Runs a rule's steps as a script. If they are still running for the same source, they start over.
   * Says whether there was room for them.
   */
  start(context: TickContext, rule: string, steps: Step[], source?: LiveObject): boolean;
  cancel(context: TickContext, step: OpenStep): void;
}

export function createScript(steps: readonly Step[], rule?: string, source?: string): ScriptRun {
  return {
    steps: Object.freeze([...steps]),
    order: Object.freeze([...steps.keys()]),
    next: 0,
    open: [],
    rule,
    source,
  };
}

export function mainScript({ scripts: [first] }: RunState): ScriptRun | undefined {
  return first?.rule === undefined ? first : undefined;
}

/** The steps of the scene's own script that have started and not ended. */
export function currentSteps(state: RunState): (OpenStep & { task: Task })[] {
  return mainScript(state)?.open.filter((step): step is OpenStep & { task: Task } =>
    !!step.task && !step.task.result
  ) ?? [];
}

/** Whether the steps after this one wait for it, or did. */
export function isBlocking({ steps }: ScriptRun, { index }: OpenStep): boolean {
  const step = steps[index];
  return !("overlap" in step && step.overlap);
}

export function isOver({ task }: OpenStep): boolean {
  return !!task?.result;
}

export function hasStepsLeft({ order, next, open }: ScriptRun): boolean {
  return next < order.length || open.length > 0;
}

/** Whether a script can go on only after a click or a signal. */
export function isAwaitingReader(script: ScriptRun): boolean {
  const blocking = script.open.filter((step) => isBlocking(script, step) && !isOver(step));
  const started = blocking.flatMap(({ task }) => task ?? []);
  const isDueLater = blocking.some(({ index, task }) => !task && script.steps[index].at);
  return started.length > 0 && !isDueLater && started.every(awaited);
}

/** The open tasks that no actor has. */
export function stageTasks({ scripts }: RunState): Task[] {
  return scripts.flatMap(({ open }) =>
    open.flatMap(({ actor, task }) => actor === null && task && !task.result ? task : [])
  );
}

/** The open tasks of the actors, and those that a script does itself. */
export function allTasks(state: RunState): Task[] {
  return [...state.actors.flatMap(openTasks), ...stageTasks(state)];
}
