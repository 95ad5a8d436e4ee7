// Seeking on a real stage with 5 ragdolls and 20 props that are never left to rest.

import { atMost, median, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const SEEKS = 100;

await using lab = await openLab();

async function measure(seconds) {
  await using stage = await lab.open("seek");
  await stage.call("start", seconds);
  const before = await stage.call("heapBytes");
  const { total, longestBlock } = await stage.call("seekForward", seconds);
  const kept = await stage.call("heapBytes") - before;
  const { costs, awake } = await stage.call("seekAbout", seconds, SEEKS);
  if (awake < 0.9) throw new Error(`Only ${awake} of the ragdolls were moving: the scene is too easy.`);
  const slowest = Math.max(...costs);
  return {
    "run, s": seconds,
    "first seek to the end, ms": rounded(total),
    "its longest block, ms": atMost(longestBlock, 50),
    "kept, MB": atMost(kept / 1e6, 64),
    "median seek, ms": rounded(median(costs)),
    // Past a minute the checkpoints are thinned to keep the memory, and seeks take longer.
    "slowest, ms": seconds <= 60 ? atMost(slowest, 150) : rounded(slowest),
  };
}

const rows = [];
for (const seconds of Deno.args.length ? Deno.args.map(Number) : [60, 600]) rows.push(await measure(seconds));
console.table(rows);
