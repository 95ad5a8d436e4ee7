// The cost of a frame, beside a bare Canvas2D loop, lottie-web and dotLottie.
// Arguments name the tables to print. FRAMES_SHOTS names a folder for screenshots.

import { atLeast, atMost, interleaved, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 9;
const FRAMES_A_ROUND = 8;
const CHARACTERS = ["coder", "robot", "cat", "wizard", "astronaut", "ninja", "chef", "kid"];
/** The contestants' ink may differ by this share. The stage draws a ground line too. */
const INK_TOLERANCE = 0.12;
/** So few that they hardly cover each other. */
const INK_WALKERS = 20;

await using lab = await openLab();

/** `entries` maps names to a contestant and its character. */
async function withPages(count, entries, ratio, use) {
  const pages = {};
  for (const [name, [contestant, character]] of Object.entries(entries)) {
    pages[name] = await lab.open("walkers", [], ratio);
    await pages[name].call("start", contestant, count, character);
  }
  const result = await use(pages);
  const folder = Deno.env.get("FRAMES_SHOTS");
  for (const [name, page] of Object.entries(pages)) {
    if (folder) await page.page.screenshot({ path: `${folder}/${entries[name].join("-")}-${count}.png` });
    await page[Symbol.asyncDispose]();
  }
  return result;
}

function checkInk(entries) {
  return withPages(INK_WALKERS, entries, 1, async (pages) => {
    const inks = [];
    for (const page of Object.values(pages)) inks.push(Math.round(await page.call("ink")));
    if (inks.every((ink) => Math.abs(ink / inks[0] - 1) < INK_TOLERANCE)) return;
    throw new Error(`${Object.keys(pages).join(", ")} covered ${inks.join(", ")} pixels: not the same ink.`);
  });
}

/** Gives each entry's milliseconds a frame. */
function race(count, entries, { ratio = 1, afterwards } = {}) {
  return withPages(count, entries, ratio, async (pages) => {
    const timers = Object.entries(pages).map((
      [name, page],
    ) => [name, async () => await page.cpuTime("play", FRAMES_A_ROUND) / FRAMES_A_ROUND]);
    return { ...await interleaved(ROUNDS, Object.fromEntries(timers)), ...await afterwards?.(pages) };
  });
}

const TABLES = {
  async plain() {
    const entries = { stage: ["stage"], bare: ["bare"], lottie: ["lottie"], dotLottie: ["dotLottie"] };
    await checkInk(entries);
    const rows = [];
    for (const [walkers, target] of [[100, 1.5], [500, 1.4]]) {
      const { stage, bare, lottie, dotLottie } = await race(walkers, entries);
      rows.push({
        "plain walkers": walkers,
        "stage, ms": rounded(stage),
        "bare loop": rounded(bare),
        "lottie-web": rounded(lottie),
        "dotLottie": rounded(dotLottie),
        "stage / bare loop": atMost(stage / bare, 1.25),
        "lottie-web / stage": atLeast(lottie / stage, 2.2),
        "dotLottie / stage": atLeast(dotLottie / stage, target),
      });
    }
    return rows;
  },
  async coders() {
    const entries = { stage: ["stage", "coder"], dotLottie: ["dotLottie", "coder"] };
    await checkInk(entries);
    const rows = [];
    for (const [coders, ratio] of [[100, 1], [500, 1], [100, 2]]) {
      const { stage, dotLottie } = await race(coders, entries, { ratio });
      rows.push({
        coders,
        "pixel ratio": ratio,
        "stage, ms": rounded(stage),
        "dotLottie": rounded(dotLottie),
        "dotLottie / stage": atLeast(dotLottie / stage, 3),
      });
    }
    return rows;
  },
  async characters() {
    const entries = Object.fromEntries(CHARACTERS.map((name) => [name, ["stage", name]]));
    const costs = await race(300, { plain: ["stage"], ...entries });
    return Object.entries(costs).map(([name, cost]) => ({
      "300 of": name,
      "stage, ms": rounded(cost),
      "/ plain": name === "coder" ? atMost(cost / costs.plain, 1.8) : rounded(cost / costs.plain),
    }));
  },
  async rigs() {
    const entries = { rigs: ["rigs"], players: ["players"] };
    await checkInk(entries);
    const { rigs, players, paused, offScreen } = await race(100, entries, {
      afterwards: async ({ rigs }) => ({
        paused: await rigs.call("framesWhile", "paused"),
        offScreen: await rigs.call("framesWhile", "off screen"),
      }),
    });
    return [{
      "100 rigs, ms": rounded(rigs),
      "100 lottie-web players, ms": rounded(players),
      "rigs / players": atMost(rigs / players, 0.5),
      "frames while paused": paused,
      "frames off screen": offScreen,
    }];
  },
};

for (const name of Deno.args.length ? Deno.args : Object.keys(TABLES)) console.table(await TABLES[name]());
