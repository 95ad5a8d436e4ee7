// How long a story takes to be read and laid out as a comic, and then to be drawn and styled on a page as well.

import { randomStory } from "../fixtures/random-story.js";
import { atMost, median, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 5;
const TARGET = 300;

const EXCHANGE = `# A request comes in
App: Have you got user 42?
Cache (sleepy, shakes head): Never heard of them.
App -> DB: SELECT * FROM users WHERE id = 42
DB --> App: one row
App gives a book to Cache
Cache (happy): I'll keep it warm for next time.
App (thinks): That took far too long.
Cache throws the book to App
App cheers`.split("\n");

/** Each line differs, so that no text is measured only once. */
function explainer(lines) {
  const steps = Array.from(
    { length: lines - 1 },
    (_, at) => EXCHANGE[at % EXCHANGE.length].replace(": ", `: ${at}. `),
  );
  return ["cast: App (robot), Cache (cat), DB (database)", ...steps].join("\n");
}

const STORIES = [
  ["an explainer", 100, explainer(100)],
  ["random: 8 speakers, long lines", 100, randomStory(5, 99).story],
  ["an explainer", 1000, explainer(1000)],
];

await using lab = await openLab();

/** In a fresh page. The main thread's CPU time leaves out fetching, and whatever else the machine does. */
async function measure(job, story, rounds) {
  await using opened = await lab.open("comic");
  // Two lines load the code.
  await opened.call(job, story.split("\n").slice(0, 2).join("\n"));
  const costs = [];
  for (let round = 0; round <= rounds; round++) {
    // The edit moves every panel along, so that no drawing is kept.
    const edited = round % 2 ? story.replace("\n", "\n# Once upon a time\n# Later\n") : story;
    costs.push(await opened.cpuTime(job, edited));
  }
  return { panels: await opened.call(job, story), first: costs[0], later: median(costs.slice(1)) };
}

const rows = [];
for (const [name, lines, story] of STORIES) {
  const rounds = lines > 100 ? 1 : ROUNDS;
  const [layout, page] = [await measure("layOut", story, rounds), await measure("show", story, rounds)];
  rows.push({
    story: name,
    lines,
    panels: layout.panels,
    "read and laid out, CPU ms": lines > 100 ? rounded(layout.first) : atMost(layout.first, TARGET),
    "again": rounded(layout.later),
    "on the page, CPU ms": rounded(page.first),
    "after an edit": rounded(page.later),
  });
}
console.table(rows);
