// Reads and plays stories.

import assert from "node:assert/strict";
import { createRun, readStory, StkError } from "../../../src/core.ts";

/** The steps of a story that gives no warning, each as its values with a space between. */
export async function stepsOf(text, library) {
  const { value, warnings } = await readStory(text, library);
  assert.deepEqual(warnings, [], text);
  return value.script.map(outline);
}

export function outline(step) {
  return Object.entries(step).map(([key, value]) => value === true ? key : value).join(" ");
}

export async function warningsOf(text) {
  return (await readStory(text)).warnings.map(({ message }) => message);
}

export async function objectsOf(text) {
  return Object.fromEntries((await readStory(text)).value.objects.map((object) => [object.id, object]));
}

export function refuses(text, pattern) {
  return assert.rejects(readStory(text), (error) => {
    assert.ok(error instanceof StkError, error.stack);
    assert.match(error.message, pattern);
    return true;
  }, String(text).slice(0, 80));
}

/** Plays a story to its end. `onStep` gets the run and the step as each starts. */
export async function play(text, onStep) {
  const { value, warnings } = await readStory(text);
  const problems = warnings.map(({ message }) => message);
  const started = [];
  const run = await createRun(value, {
    onWarning: ({ message }) => problems.push(message),
    onEvent({ type, index, message }) {
      if (type === "warning") problems.push(message);
      if (type === "step_started") started.push(index);
    },
  });
  for (let seen = 0; !run.ended;) {
    run.step();
    for (; seen < started.length; seen++) await onStep?.(run, value.script[started[seen]]);
  }
  assert.equal(started.length, value.script.length);
  return { run, problems, objects: run.snapshot().objects };
}
