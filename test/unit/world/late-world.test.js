// A scene that starts on flat ground, and comes to need the world while an action is under way.

import assert from "node:assert/strict";
import { createRun } from "../../../src/core/create-run.ts";

const UNDER_WAY = {
  "a walk to a place": [{ type: "walk_to", x: 1400 }, 1400],
  "a walk to an area": [{ type: "walk_to", target: "door", gait: "run" }, 2000],
  "a gesture": [{ type: "gesture", name: "sit" }, 0],
  "a speech": [{ type: "speak", text: "Hello" }, 0],
};

for (const [name, [action, x]] of Object.entries(UNDER_WAY)) {
  for (const stunt of ["jump", "ragdoll"]) {
    Deno.test(`${name} goes on to its end when a ${stunt} is queued behind it`, async () => {
      const finished = [];
      const run = await createRun({
        objects: [{ id: "ada", type: "actor", actions: [action] }, { id: "door", type: "area", x: 2000 }],
      }, {
        onEvent({ type, action, result }) {
          if (type !== "action_finished") return;
          finished.push([action.type, result]);
          if (finished.length === 1) assert.ok(Math.abs(run.snapshot().objects.ada.x - x) < 1);
        },
      });
      run.step(20);
      await run.enqueue("ada", { type: stunt });
      run.step(600);
      assert.deepEqual(finished, [[action.type, "done"], [stunt, "done"]]);
    });
  }
}
