// Measures a real mouse drag in the director, over a scene of 200 objects.
// Run it on an idle machine: deno run -A test/bench/director-drag.js

import { sceneOf, startStudio } from "../e2e/director/studio.js";

const MOVES = 240;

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
  const frames = await page.evaluateHandle(() => {
    const times = [];
    const note = (time) => (times.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
    return times;
  });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "TaskDuration")
      .value;
  const busyBefore = await busy();
  // Chromium hands over one move a frame, so each of these takes a frame.
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(start.x + 10 + 80 * Math.sin(move / 20), start.y - move / 4);
  }
  const work = (await busy() - busyBefore) * 1000 / MOVES;
  const times = await frames.jsonValue();
  await page.mouse.up();
  if (Math.abs((await user.snapshot()).objects.thing50.y - y) < 200) {
    throw new Error("The drag moved nothing.");
  }
  await user.shot(`bench-${name}`);
  await page.context().close();
  const gaps = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  return {
    drag: name,
    "frames a second": Math.round(1000 * gaps.length / (times.at(-1) - times[0])),
    "95th percentile frame, ms": Number(gaps[Math.floor(gaps.length * 0.95)].toFixed(1)),
    "main thread a move, ms": Number(work.toFixed(1)),
  };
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
