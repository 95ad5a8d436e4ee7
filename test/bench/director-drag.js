// Measures a real mouse drag in the director, over a scene of 200 objects.
// Run it on an idle machine: deno run -A test/bench/director-drag.js

import { sceneOf, startStudio } from "../e2e/director/studio.js";
import { timeMoves } from "./support/gesture.js";

/** Ten rows of twenty: 40 actors with a walk each, 100 props, 40 terrain pieces and 20 areas. */
function crowdedScene() {
  const kinds = ["box", "ball", "barrel", "sign", "box"];
  return sceneOf(Array.from({ length: 200 }, (_, index) => {
    const [id, row] = [`thing${index}`, Math.floor(index / 20)];
    const x = (index % 20 - 10) * 800;
    if (row < 2) {
      return { id, type: "actor", x: x + row * 400, y: 0, actions: [{ type: "walk_to", x: x + 700 }] };
    }
    const y = -row * 800;
    if (row < 7) return { id, type: "prop", kind: kinds[row - 2], x, y };
    return { id, type: row < 9 ? "terrain" : "area", x, y, width: 500, height: 300 };
  }));
}

async function measure(studio, name, prepare) {
  const user = await studio.open({ scene: crowdedScene() });
  const { page } = user;
  await user.click(0, -1600);
  await prepare(user);
  const { x, y } = (await user.snapshot()).objects.thing50;
  const start = await user.screen(x, y);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 10, start.y);
  const { figures } = await timeMoves(
    page,
    (move) => [start.x + 10 + 80 * Math.sin(move / 20), start.y - move / 4],
  );
  await page.mouse.up();
  if (Math.abs((await user.snapshot()).objects.thing50.y - y) < 200) {
    throw new Error("The drag moved nothing.");
  }
  await user.shot(`bench-${name}`);
  await page.context().close();
  return { drag: name, ...figures };
}

const studio = await startStudio();
try {
  console.table([
    await measure(studio, "one object", () => {}),
    await measure(studio, "all 200", (user) => user.keys("Control+a")),
    await measure(studio, "one object, paused in mid-run", (user) => user.snapshotAt(0.1)),
  ]);
} finally {
  await studio.close();
}
