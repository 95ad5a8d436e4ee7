// The cost of a frame, beside a bare Canvas2D loop and lottie-web.
// Arguments set the sizes of the crowds. FRAMES_SHOTS names a folder for screenshots.

import { atLeast, atMost, interleaved, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 9;
const FRAMES_A_ROUND = 25;
/** The contestants' ink may differ by this share. The stage draws a ground line too. */
const INK_TOLERANCE = 0.12;

await using lab = await openLab();

async function race(count, names, afterwards) {
  const pages = {};
  for (const name of names) {
    pages[name] = await lab.open("walkers");
    await pages[name].call("start", name, count);
  }
  const timers = names.map((name) => [name, () => pages[name].call("time", FRAMES_A_ROUND)]);
  const results = await interleaved(ROUNDS, Object.fromEntries(timers));
  const inks = [];
  for (const name of names) {
    inks.push(await pages[name].call("ink"));
    const folder = Deno.env.get("FRAMES_SHOTS");
    if (folder) await pages[name].page.screenshot({ path: `${folder}/${name}-${count}.png` });
  }
  if (!inks.every((ink) => Math.abs(ink / inks[0] - 1) < INK_TOLERANCE)) {
    throw new Error(
      `${names.join(", ")} covered ${inks.map(Math.round).join(", ")} pixels: not the same ink.`,
    );
  }
  const extra = await afterwards?.(pages);
  for (const page of Object.values(pages)) await page[Symbol.asyncDispose]();
  return { ...results, ...extra };
}

const crowds = [];
for (const walkers of Deno.args.length ? Deno.args.map(Number).filter(Boolean) : [100, 500]) {
  const { stage, bare, lottie } = await race(walkers, ["stage", "bare", "lottie"]);
  crowds.push({
    walkers,
    "stage, ms": rounded(stage),
    "bare loop, ms": rounded(bare),
    "lottie-web, ms": rounded(lottie),
    "stage / bare loop": atMost(stage / bare, 1.25),
    "lottie-web / stage": atLeast(lottie / stage, 2.2),
  });
}
console.table(crowds);

const { rigs, players, paused, offScreen } = await race(100, ["rigs", "players"], async ({ rigs }) => ({
  paused: await rigs.call("framesWhile", "paused"),
  offScreen: await rigs.call("framesWhile", "off screen"),
}));
console.table([{
  "100 rigs, ms": rounded(rigs),
  "100 lottie-web players, ms": rounded(players),
  "rigs / players": atMost(rigs / players, 0.5),
  "frames while paused": paused,
  "frames off screen": offScreen,
}]);
