// Builds small scenes and plays them through the public run.

import { createRun } from "../../../src/core/create-run.ts";

export const actor = (id, x, actions = [], more = {}) => ({ id, type: "actor", x, y: 0, actions, ...more });
export const area = (id, x, more = {}) => ({
  id,
  type: "area",
  x,
  y: -500,
  width: 400,
  height: 1000,
  ...more,
});
export const rule = (id, trigger, ...actions) => ({ id, trigger, actions });
export const walk = (x, more = {}) => ({ type: "walk_to", x, ...more });
export const wait = (seconds, more = {}) => ({ type: "wait", seconds, ...more });
export const speak = (text, more = {}) => ({ type: "speak", text, ...more });
export const gesture = (name, more = {}) => ({ type: "gesture", name, ...more });
export const sceneOf = (objects, rules = [], more = {}) => ({
  format: "stk-scene",
  version: 1,
  objects,
  rules,
  ...more,
});

export async function start(objects, rules, more) {
  const events = [];
  const run = await createRun(sceneOf(objects, rules, more), { onEvent: (event) => events.push(event) });
  return {
    run,
    events,
    of: (type) => events.filter((event) => event.type === type),
    see: (id) => run.snapshot().objects[id],
    /** Each start and finish, as "+walk_to" and "-walk_to". */
    story: (id) =>
      events.filter((event) => event.actor === id && event.action)
        .map(({ type, action }) => (type === "action_started" ? "+" : "-") + action.type).join(" "),
    finish(limit = 3600) {
      do run.step(); while (!run.ended && run.tick < limit);
      if (!run.ended) throw new Error(`The scene is still going after ${limit} ticks`);
    },
  };
}

export async function play(objects, rules, more) {
  const stage = await start(objects, rules, more);
  stage.finish();
  return stage;
}
