// The stage of the seek benchmark.

import { randomAt } from "../../../src/math/random.ts";
import { playOnStage, sceneOf, times } from "./stages.js";

export { heapInUse as heapBytes } from "./heap.js";

const KINDS = ["box", "ball", "barrel", "box", "plank"];

let stage;

/** A pit in which every actor is thrown across the props once a second. */
export function pit(seconds) {
  const walls = [-3300, 3300].map((x) => ({
    id: `wall${x}`,
    type: "terrain",
    x,
    y: -4000,
    width: 600,
    height: 8000,
  }));
  const props = times(20, (place) => ({
    id: `prop${place}`,
    type: "prop",
    kind: KINDS[place % 5],
    x: place % 5 * 1100 - 2300,
    y: -230 - Math.floor(place / 5) * 460,
  }));
  const actors = times(
    5,
    (place) => ({ id: `actor${place}`, type: "actor", x: place * 1100 - 2700, y: -2000 }),
  );
  const rules = times(seconds, (second) => ({
    id: `throw${second}`,
    trigger: { type: "timer", params: { seconds: second } },
    actions: actors.map(({ id }, place) => ({
      actor: id,
      type: "ragdoll",
      vx: Math.round(randomAt(place, second) * 5000) - 2500,
      vy: -1500,
    })),
  }));
  return sceneOf([...walls, ...props, ...actors], { rules, duration: seconds });
}

export async function start(seconds) {
  ({ stage } = await playOnStage(pit(seconds), "controls"));
  stage.reset();
}

/** A message to itself, sent again and again, shows how long the page goes without a turn. */
export async function seekForward(seconds) {
  const { port1, port2 } = new MessageChannel();
  const started = performance.now();
  let last = started;
  let longestBlock = 0;
  const beat = () => {
    longestBlock = Math.max(longestBlock, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port1.onmessage = beat;
  beat();
  await stage.seek(seconds);
  beat();
  port1.close();
  return { total: last - started, longestBlock };
}

const costs = [];
let moving = 0;

export async function seekTo(time) {
  const started = performance.now();
  await stage.seek(time);
  costs.push(performance.now() - started);
  const { objects } = stage.snapshot();
  await stage.seek(time + 1 / 60);
  moving += Object.entries(stage.snapshot().objects)
    .filter(([id, { state, x }]) => state === "ragdoll" && x !== objects[id].x).length / 5;
}

/** What each seek took. `moving` adds up the share of the actors there that were ragdolls on the move. */
export function seeks() {
  return { costs, moving };
}
