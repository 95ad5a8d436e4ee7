import * as fc from "fast-check";
import assert from "node:assert/strict";
import { runBehind } from "../../../src/core/create-run.ts";
import { overlayPolicy } from "../../../src/features/overlay/page-scene.ts";
import { actor, start } from "../engine/scenes.js";

const PAGE = { left: -1000, top: -3000, right: 14000, bottom: 30000 };
const HOME = { left: -250, top: 0, right: 2500, bottom: 400 };

/** Sends an actor from HOME to each platform in turn. */
async function tour(boxes, gait) {
  const platforms = new Map([HOME, ...boxes].map((box, place) => [`#p${place}`, box]));
  const locate = (selector) => platforms.get(selector);
  const walks = [...platforms.keys()].slice(1).map((selector) => ({ type: "walk_to", selector, gait }));
  const stage = await start([actor("ada", 0, walks)]);
  const run = runBehind(stage.run);
  run.page = {
    locate,
    policy: overlayPolicy(() => ({ page: PAGE, firstPage: PAGE, platforms, locate })),
  };
  await run.loaded();
  for (const [place, { left, right, top }] of boxes.entries()) {
    const deadline = run.tick + 3600;
    while (stage.of("action_finished").length <= place && run.tick < deadline) run.step();
    const { x, y } = stage.see("ada");
    assert.equal(stage.of("action_finished")[place]?.result, "done", `walk ${place}`);
    assert.ok(Math.hypot(x - (left + right) / 2, y - top) < 150, `walk ${place} ends at ${x}, ${y}`);
  }
}

Deno.test("a walk reaches any platform of any page", async () => {
  const platform = fc.record({
    left: fc.integer({ min: -500, max: 9000 }),
    width: fc.integer({ min: 300, max: 9000 }),
    line: fc.integer({ min: -3, max: 30 }).filter(Boolean),
  });
  const layout = fc.uniqueArray(platform, { minLength: 1, maxLength: 5, selector: ({ line }) => line });
  await fc.assert(
    fc.asyncProperty(layout, fc.constantFrom("walk", "run"), (platforms, gait) =>
      tour(
        platforms.map(({ left, width, line }) => (
          { left, right: Math.min(left + width, PAGE.right), top: line * 400, bottom: line * 400 + 400 }
        )),
        gait,
      )),
    { seed: 6, numRuns: 40 },
  );
});
