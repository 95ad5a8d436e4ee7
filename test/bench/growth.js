// What ten times as much of each thing costs, in time and in memory. Arguments name the cases to run.

import { atMost, interleaved, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 5;
/** Each case's larger size. The smaller is a tenth of it. */
const SIZES = {
  "actors": 1000,
  "areas": 4000,
  "rules": 4000,
  "actors, areas and rules": 1000,
  "colliding actors": 1000,
  "actors and terrain": 1000,
  "actors and props": 200,
  "placements": 10_000,
  "figure points": 20_000,
};

await using lab = await openLab();

const rows = {};
for (const name of Deno.args.length ? Deno.args : Object.keys(SIZES)) {
  await using page = await lab.open("growth");
  const size = SIZES[name];
  // The smaller is done ten times over, so that both meet the collector and the clock alike.
  const both = (measure, rounds) =>
    interleaved(rounds, { small: () => measure(size / 10, 10), large: () => measure(size, 1) });
  const time = await both(async (size, count) => {
    await page.call("prepare", name, size);
    return await page.cpuTime("runPrepared", count) / count;
  }, ROUNDS);
  const memory = await both((size, count) => page.call("memory", name, size, count), 1);
  rows[name] = {
    size,
    ms: rounded(time.large),
    "time / a tenth's": atMost(time.large / time.small, 12),
    MB: rounded(memory.large / 1e6),
    "memory / a tenth's": atMost(memory.large / memory.small, 12),
  };
}
console.table(rows);
