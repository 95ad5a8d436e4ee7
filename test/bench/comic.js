// How long a story takes to become a comic on a page: read, played, laid out, drawn and styled.

import { randomStory } from "../fixtures/random-story.js";
import { atMost, median, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 7;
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
  const steps = Array.from({ length: lines - 1 }, (_, at) => EXCHANGE[at % EXCHANGE.length].replace(": ", `: ${at}. `));
  return ["cast: App (robot), Cache (cat), DB (database)", ...steps].join("\n");
}

const STORIES = [
  ["an explainer", 100, explainer(100)],
  ["random, 9 speakers, long lines", 100, randomStory(4, 99).story],
  ["an explainer", 1000, explainer(1000)],
];

await using lab = await openLab();

/** In a fresh page. The main thread's CPU time leaves out fetching, and whatever else the machine does. */
async function measure(story, rounds) {
  await using opened = await lab.open("comic");
  const session = await opened.page.context().newCDPSession(opened.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await opened.call("start", story.split("\n").slice(0, 2).join("\n"));
  const costs = [];
  let panels;
  for (let round = 0; round <= rounds; round++) {
    const before = await spent();
    panels = await opened.call("show", `${story}\n// ${round}`);
    costs.push(await spent() - before);
  }
  return { panels, first: costs[0], later: median(costs.slice(1)) };
}

const rows = [];
for (const [name, lines, story] of STORIES) {
  const { panels, first, later } = await measure(story, lines > 100 ? 1 : ROUNDS);
  const judged = (cost) => lines > 100 ? rounded(cost) : atMost(cost, TARGET);
  rows.push({ story: name, lines, panels, "first, CPU ms": judged(first), "after an edit, CPU ms": judged(later) });
}
console.table(rows);
