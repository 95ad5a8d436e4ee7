import assert from "node:assert/strict";
import { readScene, startRun } from "../../../src/core/scenes.ts";
import { visibleBox } from "../../../src/render/camera.ts";
import { aimCamera, easeCamera, planFraming } from "../../../src/render/framing.ts";
import { jsonOf } from "../../support/format-samples.js";

const PHONE = { width: 344, height: 185 };
const DESKTOP = { width: 1000, height: 456 };
const runner = (id, x, ...goals) => ({
  id,
  type: "actor",
  x,
  actions: goals.map((x) => ({ type: "walk_to", x, gait: "run" })),
});

/** The camera at every tick, as a stage at 60 frames a second would have it. */
async function film(input, size) {
  const run = startRun((await readScene(input)).value, new Map());
  const framing = planFraming(run);
  const cameras = [aimCamera(run.scene, run.state, framing, size)];
  while (run.step() && !run.ended) {
    const goal = aimCamera(run.scene, run.state, framing, size);
    cameras.push(easeCamera(cameras.at(-1), goal, 1 / 60, run.state, framing, size));
    const { left, top, right, bottom } = visibleBox(cameras.at(-1), size);
    for (const { id, box } of run.state.actors) {
      assert.ok(
        box.left > left && box.right < right && box.top > top && box.bottom < bottom,
        `${id} at ${run.tick}`,
      );
    }
  }
  assert.ok(cameras.length > 100);
  return cameras;
}

Deno.test("a scene that fits is watched from one place", async () => {
  const cameras = await film(jsonOf("test/fixtures/scenes/door.scene.json"), DESKTOP);
  for (const camera of cameras) assert.deepEqual(camera, cameras[0]);
});

Deno.test("a long run is followed at a decent size, without a jerk", async () => {
  const cameras = await film({ objects: [runner("ada", 0, 20000, 0)] }, PHONE);
  assert.ok(Math.max(...cameras.map(({ x }) => x)) > 17000);
  for (const [index, { x, zoom }] of cameras.entries()) {
    assert.ok(zoom * 950 >= 75);
    const change = index > 1 ? (x - 2 * cameras[index - 1].x + cameras[index - 2].x) * zoom : 0;
    assert.ok(Math.abs(change) < 0.5, `its speed changed by ${change} pixels a frame at ${index}`);
  }
});

Deno.test("actors who part are both kept in view", async () => {
  const cameras = await film({ objects: [runner("ada", 0, 9000), runner("bob", -300, -9000)] }, PHONE);
  assert.ok(cameras.at(-1).zoom < cameras[0].zoom / 3);
});

Deno.test("a view is shown whole and centred", async () => {
  const view = { x: -1000, y: -1500, width: 6000, height: 2000 };
  const [camera] = await film({ view, objects: [runner("ada", 0, 4000)] }, { width: 600, height: 400 });
  assert.deepEqual(camera, { x: 2000, y: -500, zoom: 0.1 });
});
