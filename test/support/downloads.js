// Measures in a real browser what a page fetches from the kit, and in how many rounds before it paints.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { complaintsOf, serveBuilt } from "./built-site.js";

/** Requests that come within this long of each other belong to one round. */
const ROUND_GAP = 400;

const stage = (children) => `<stk-stage autoplay controls speed="8">${children}</stk-stage>`;

/**
 * `budget` is in gzipped bytes.
 * `proof` is an event that shows that the page did all it stands for.
 * It paints within `rounds` of requests, by default two; or, with `goal`, that expression comes true.
 */
export const PAGES = [
  {
    name: "a waving, speaking rig",
    budget: 48_000,
    entries: ["stk.js", "stk-rig.js"],
    markup: `<stk-rig gesture="wave" say="Hello!"></stk-rig>`,
    proof: "stk-load",
  },
  {
    name: "a stage with controls, gestures and rules",
    budget: 98_000,
    entries: ["stk.js", "stk-stage.js"],
    markup: stage(`
      <stk-rig name="ada" x="-1400"><stk-action type="walk_to" x="900"></stk-action></stk-rig>
      <stk-rig name="bob" x="1500" facing="left"></stk-rig>
      <stk-area name="door" x="0" y="-500" width="400" height="1000"></stk-area>
      <stk-rule when="entered_area" source="ada" target="door">
        <stk-action actor="bob" type="speak" overlap>You made it!</stk-action>
        <stk-action actor="bob" type="gesture" name="cheer"></stk-action>
      </stk-rule>`),
    proof: "stk-rule-fired",
  },
  {
    name: "the same with ragdolls and props",
    budget: 150_000,
    entries: ["stk.js", "stk-stage.js"],
    markup: stage(`
      <stk-rig name="ada" x="-1400"><stk-action type="walk_to" x="1600" gait="run"></stk-action></stk-rig>
      <stk-terrain x="-1400" y="100" width="1000" height="200"></stk-terrain>
      <stk-prop name="crate" kind="box" x="900" y="-150" width="300" height="300"></stk-prop>
      <stk-prop kind="ball" x="900" y="-400" width="200" height="200"></stk-prop>
      <stk-area name="edge" x="0" y="-500" width="100" height="1000"></stk-area>
      <stk-rule when="entered_area" source="ada" target="edge" once>
        <stk-action type="ragdoll" vx="1300" vy="-600"></stk-action>
        <stk-action type="speak">Oops.</stk-action>
      </stk-rule>`),
    proof: "stk-rule-fired",
  },
  {
    name: "a story of plain figures",
    budget: 132_000,
    entries: ["stk.js"],
    rounds: 3,
    markup: stage(`<script type="text/stk">
      # Two friends meet
      Ada (happy, waves): Hello, Bob!
      Ada -> Bob: ping
      Bob cheers
    </script>`),
    proof: "stk-step-started",
  },
  {
    name: "the bowling scene, from its file",
    budget: 155_000,
    entries: ["stk.js"],
    rounds: 3,
    goal: `document.querySelector("stk-stage").time > 0`,
    markup: `<stk-stage autoplay speed="8" src="/stickmen/bowling.scene.json"></stk-stage>`,
    proof: "stk-load",
  },
  {
    name: "a tour with a bundled guide",
    budget: 85_000,
    entries: ["stk.js"],
    markup: `<h1>Title</h1><stk-tour autoplay spotlight character="robot">
      <stk-tour-step selector="h1" gesture="cheer">Hello!</stk-tour-step></stk-tour>`,
    proof: "stk-tour-step-started",
  },
].map((page) => ({ rounds: 2, goal: "globalThis.painted", ...page }));

export function gzippedSize(bytes) {
  return gzipSync(bytes, { level: 9 }).length;
}

/** Runs in the page. */
function watchProgress(proof) {
  const heard = (name) => new Promise((resolve) => addEventListener(name, () => resolve(), { once: true }));
  addEventListener("stk-error", (event) => console.error(event.detail.message));
  globalThis.proved = heard(proof);
  globalThis.ended = heard("stk-ended");
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    globalThis.painted = true;
    stroke.apply(this, path);
  };
}

/** Answers the held requests a round at a time, and counts the rounds until the page reaches its goal. */
async function countRounds(page, held, { goal, rounds }) {
  const paints = (timeout) =>
    page.waitForFunction(goal, null, { timeout, polling: 50 }).then(() => true, () => false);
  for (let round = 1; round <= 6; round++) {
    let count;
    do {
      count = held.length;
      await page.evaluate("0");
      await delay(ROUND_GAP);
    } while (count !== held.length);
    await Promise.all(held.splice(0).map((route) => route.continue()));
    // Within the limit, a further request ends the wait. At the limit it stays held, to see if it matters.
    for (let attempt = 0; attempt < 60 && (round >= rounds || !held.length); attempt++) {
      if (await paints(250)) return round;
    }
  }
  throw new Error("The page never painted.");
}

/** Resolves to `{ rounds, bytes, files: [{ name, bytes }], complaints }`. */
export async function measureDownload(browser, dist, kind, entry) {
  const { markup, proof } = kind;
  const server = serveBuilt({ "/dist/": dist, "/stickmen/": "stickmen" }, {
    "/": `<script type="module" src="/dist/${entry}"></script>${markup}`,
  });
  const page = await browser.newPage();
  try {
    const complaints = complaintsOf(page);
    const names = [];
    const held = [];
    let holding = true;
    await page.addInitScript(watchProgress, proof);
    await page.route("**/{dist,stickmen}/**", (route) => {
      const [, name] = new URL(route.request().url()).pathname.split("/dist/");
      if (name) names.push(name);
      if (holding) held.push(route);
      else route.continue();
    });
    const firstRequest = page.waitForRequest("**/dist/**");
    await page.goto(server.url, { waitUntil: "commit" });
    await firstRequest;
    const rounds = await countRounds(page, held, kind).catch((error) => {
      throw new Error([error.message, ...complaints].join("\n"));
    });
    holding = false;
    await Promise.all(held.map((route) => route.continue()));
    const done = markup.includes("<stk-stage") ? "proved.then(() => ended)" : "proved";
    await page.waitForFunction(`${done}.then(() => true)`, null, { timeout: 120_000 });
    const files = names.map((name) => ({ name, bytes: gzippedSize(readFileSync(join(dist, name))) }));
    return { rounds, files, complaints, bytes: files.reduce((sum, file) => sum + file.bytes, 0) };
  } finally {
    await page.close();
    await server.close();
  }
}
