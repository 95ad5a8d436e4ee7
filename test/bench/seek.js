// Seeking on a real stage with 5 ragdolls and 20 props that are never left to rest.

import { randomAt } from "../../src/math/random.ts";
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
  const cpuCosts = [];
  for (let seek = 0; seek < SEEKS; seek++) {
    cpuCosts.push(await stage.cpuTime("seekTo", randomAt(7, seek) * (seconds - 1)));
  }
  const { costs, moving } = await stage.call("seeks");
  const awake = moving / SEEKS;
  if (awake < 0.9) throw new Error(`Only ${awake} of the ragdolls were moving: the scene is too easy.`);
  const slowest = Math.max(...costs);
  return {
    "run, s": seconds,
    "first seek to the end, ms": rounded(total),
    "its longest block, ms": atMost(longestBlock, 50),
    "kept, MB": atMost(kept / 1e6, 64),
    "median seek, ms": rounded(median(costs)),
    // In a long run the checkpoints are thinned to keep the memory, and seeks take longer.
    "slowest, ms": atMost(slowest, seconds <= 60 ? 150 : 500),
    "slowest, CPU ms": rounded(Math.max(...cpuCosts)),
  };
}

const rows = [];
for (const seconds of Deno.args.length ? Deno.args.map(Number) : [60, 600]) rows.push(await measure(seconds));
console.table(rows);
