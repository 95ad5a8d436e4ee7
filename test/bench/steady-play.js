// What a playing stage leaves undrawn, what it allocates and keeps, and how it bears too much work.
// ALLOCATION_SITES=1 prints who allocates.

import { median, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const FRAMES_A_MINUTE = 3600;
const SAMPLED_FRAMES = 400;

await using lab = await openLab();

async function pathsWith(inView, outOfView) {
  await using stage = await lab.open("steady");
  await stage.call("playWalkers", inView, outOfView);
  return {
    "in view": inView,
    "out of view": outOfView,
    "shapes a frame": await stage.call("shapesInAFrame"),
  };
}

function allocationSites({ callFrame, selfSize, children }, sites = new Map()) {
  const name = `${callFrame.functionName} ${callFrame.url.split("/").at(-1)}:${callFrame.columnNumber}`;
  sites.set(name, (sites.get(name) ?? 0) + selfSize);
  for (const child of children) allocationSites(child, sites);
  return sites;
}

/** By the browser's sampling profiler, garbage included, once the code is warm. */
async function allocationOf(walkers) {
  await using stage = await lab.open("steady");
  await stage.call("playWalkers", walkers, 0);
  for (let pass = 0; pass < Math.max(3, 100 / walkers / 4); pass++) {
    await stage.call("play", SAMPLED_FRAMES + 60);
    await stage.call("rewind");
  }
  const profiler = await stage.page.context().newCDPSession(stage.page);
  await profiler.send("HeapProfiler.startSampling", {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await stage.call("play", SAMPLED_FRAMES);
  const sites = [...allocationSites((await profiler.send("HeapProfiler.stopSampling")).profile.head)]
    .map(([name, bytes]) => [name, Math.round(bytes / SAMPLED_FRAMES)]).sort((a, b) => b[1] - a[1]);
  if (Deno.env.get("ALLOCATION_SITES")) console.table(Object.fromEntries(sites.slice(0, 14)));
  const bytes = sites.reduce((sum, [, size]) => sum + size, 0);
  return { walkers, "bytes a frame": bytes, "for each walker": rounded(bytes / walkers) };
}

async function heapWhileLooping(name) {
  await using stage = await lab.open("steady");
  await stage.call("playLooping", `/stickmen/${name}.scene.json`);
  const row = { looping: name };
  for (const [minute, since] of [[1, 1], [5, 4], [10, 5]]) {
    await stage.call("play", since * FRAMES_A_MINUTE);
    row[`MB at ${minute} min`] = rounded(await stage.call("heapBytes") / 1e6);
  }
  return row;
}

async function overload(ragdolls) {
  await using stage = await lab.open("steady");
  await stage.call("playPileUp", ragdolls);
  const frames = await stage.call("strain", 60);
  const costs = frames.map(({ cost }) => cost);
  const ticks = frames.map(({ ticks }) => ticks);
  const total = (values) => values.reduce((sum, value) => sum + value);
  return {
    ragdolls,
    "median frame, ms": rounded(median(costs)),
    "longest, ms": rounded(Math.max(...costs)),
    "ticks a frame": `${Math.min(...ticks)} to ${Math.max(...ticks)}`,
    "share of full speed": rounded(total(ticks) / total(costs.map((cost) => Math.max(cost * 0.06, 1)))),
  };
}

const PARTS = {
  culling: async () => [await pathsWith(10, 0), await pathsWith(10, 490), await pathsWith(500, 0)],
  allocation: async () => [await allocationOf(1), await allocationOf(100)],
  heap: async () => [await heapWhileLooping("door"), await heapWhileLooping("tumble")],
  overload: async () => [await overload(20), await overload(200)],
};
for (const name of Deno.args.length ? Deno.args : Object.keys(PARTS)) console.table(await PARTS[name]());
