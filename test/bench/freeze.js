// The longest that a heavy scene blocks a page, and what it costs beside a tenth of it. Arguments are parts of cases' names.

import { CASES } from "../support/heavy-scenes.js";
import { atMost, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

await using lab = await openLab();

/** Each in a new page, so that the code is as cold as a reader's. */
async function measure(name, size) {
  await using page = await lab.open("freeze");
  return await page.call("measure", name, size);
}

const rows = {};
for (const [name, { size }] of Object.entries(CASES)) {
  if (Deno.args.length && !Deno.args.some((part) => name.includes(part))) continue;
  const small = await measure(name, Math.round(size / 10));
  const large = await measure(name, size);
  console.error(name, small, large);
  rows[name] = {
    size,
    "longest block in loading, ms": atMost(large.loading, 100),
    "longest frame, ms": atMost(large.frame, 100),
    "time / a tenth's": rounded(large.total / small.total),
    MB: rounded(large.bytes / 1e6),
    "memory / a tenth's": rounded(large.bytes / small.bytes),
  };
}
console.table(rows);
