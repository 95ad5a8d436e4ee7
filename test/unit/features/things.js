// Builds scenes with props and measures where hands are.

import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { placedOutline } from "../../../src/engine/placement.ts";
import { polygonHolds } from "../../../src/math/polygon.ts";
import { ROOT } from "../../support/root.js";
import { sceneOf } from "../engine/scenes.js";

export const prop = (id, x, more = {}) => ({ id, type: "prop", kind: id, x, ...more });
export const act = (type, more = {}) => ({ type, ...more });
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Plays a scene to its end, and keeps a snapshot of the objects at every tick. */
export async function film(objects, more = {}) {
  const results = [];
  const warnings = [];
  const run = await createRun(sceneOf(objects, more.rules ?? [], more), {
    loadFigure: (name) => Deno.readFile(`${ROOT}/stickmen/${name}.stk`),
    onWarning: ({ message }) => warnings.push(message),
    onEvent({ type, action, result, message }) {
      if (type === "action_finished") results.push(`${action.type} ${result}`);
      if (type === "warning") warnings.push(message);
    },
  });
  const frames = [];
  const record = () => {
    const { objects, hash } = run.snapshot();
    const { movables } = runBehind(run).state;
    for (const live of movables) {
      Object.assign(objects[live.id], { outline: placedOutline(live.placement, live), turn: live.turn ?? 1 });
    }
    frames.push({ ...objects, hash });
  };
  record();
  const playOn = () => {
    do {
      run.step();
      record();
      if (frames.length > 4000) throw new Error(`The scene does not end: ${results}`);
    } while (!run.ended);
    return frames.at(-1);
  };
  return { run, frames, results, warnings, playOn, last: playOn() };
}

/** Whether a hand of the actor is within 10 units of the prop's outline. */
export function touches({ joints }, { outline }) {
  return [joints.left_hand, joints.right_hand].some((hand) => polygonHolds(outline, hand, 10));
}

/** The furthest that an object moves in a tick. */
export function longestStep(frames, id) {
  return Math.max(...frames.slice(1).map((frame, at) => apart(frame[id], frames[at][id])));
}
