// The longest that a heavy scene blocks a page, and what it costs beside a tenth of it.
// Times are the main thread's CPU time, from a trace. Arguments are parts of the names of the cases to run.

import { CASES } from "../support/heavy-scenes.js";
import { atMost, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

await using lab = await openLab();

/** The milliseconds of each task that the page ran during a call. */
async function tasksOf({ page, call }, name) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  await call(name);
  const { traceEvents: events } = JSON.parse(await browser.stopTracing());
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const own = events.filter(({ tid, tdur }) => tdur && threads.includes(tid)).sort((a, b) => a.ts - b.ts);
  const tasks = [];
  let end = 0;
  for (const { name, ts, dur, tdur } of own) {
    if (ts < end) continue;
    end = ts + dur;
    // The microtasks that follow a task are traced apart from it, but the page gets no turn between them.
    tasks.push(tdur / 1000 + (name.includes("Microtask") ? tasks.pop() ?? 0 : 0));
  }
  if (!tasks.length) throw new Error("The trace has no tasks.");
  return tasks;
}

/** In a new page, so that the code is as cold as a reader's. */
async function measure(name, size) {
  await using page = await lab.open("freeze");
  await page.call("prepare", name, size);
  const before = await page.call("heapInUse");
  const loading = await tasksOf(page, "load");
  const playing = await tasksOf(page, "play");
  const bytes = await page.call("heapInUse") - before;
  const seeking = await tasksOf(page, "seekBack");
  return {
    loading: Math.max(...loading),
    playing: Math.max(...playing),
    seeking: Math.max(...seeking),
    total: [...loading, ...playing].reduce((sum, task) => sum + task),
    bytes,
  };
}

for (const [name, { size }] of Object.entries(CASES)) {
  if (Deno.args.length && !Deno.args.some((part) => name.includes(part))) continue;
  const small = await measure(name, Math.round(size / 10));
  const large = await measure(name, size);
  console.log(
    `${name}, ${size}: longest block in loading ${atMost(large.loading, 100)}, ` +
      `in playing ${atMost(large.playing, 100)}, in seeking ${atMost(large.seeking, 100)}; ` +
      `${rounded(large.bytes / 1e6)} MB; ` +
      `${rounded(large.total / small.total)}× a tenth's time, ${
        rounded(large.bytes / small.bytes)
      }× its memory`,
  );
}
