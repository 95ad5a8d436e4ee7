// The stories of the bundled scenes hang on how bodies happen to fall, so a change to the physics can break them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRun } from "../../../src/core/create-run.ts";

const read = (name) => readFileSync(new URL(`../../../stickmen/${name}`, import.meta.url), "utf8");

for (const name of ["tumble", "bowling", "delivery", "chain-reaction"]) {
  Deno.test(`${name} fires every rule, finishes every action and ends with everyone in view`, async () => {
    const events = [];
    const run = await createRun(read(`${name}.scene.json`), {
      loadFigure: read,
      onEvent: (event) => events.push(event),
      onWarning: assert.fail,
    });
    const start = run.snapshot().objects;
    while (!run.ended) run.step();
    const { objects, rules, view = { x: -5000, width: 10000 } } = run.scene;
    const end = run.snapshot().objects;
    assert.ok(run.time < 30);
    assert.deepEqual(events.flatMap(({ rule }) => rule ?? []).sort(), rules.map(({ id }) => id).sort());
    assert.ok(events.every(({ result = "done", action }) => result === "done" || action.type === "speak"));
    assert.ok(Object.values(end).every(({ x }) => x > view.x && x < view.x + view.width));
    if (name === "chain-reaction") assert.ok(objects.every(({ actions }) => !actions));
    if (name !== "tumble") return;
    assert.ok(["crate1", "crate2", "ball"].every((id) => end[id].x > start[id].x + 500));
    assert.deepEqual([end.ada.state, events.findLast(({ action }) => action).action.type], ["idle", "speak"]);
  });
}
