// A whole tick with 20 ragdolls, beside planck as published stepping the same bodies.

import { atMost, interleaved, rounded } from "./support/figures.js";
import { openLab } from "./support/lab.js";

const ROUNDS = 11;

/** The kit expects a step that it can pause, so this one gives it no pauses. */
const contents = `
  import { World as Published } from "planck";
  export * from "planck";
  export class World extends Published {
    step(...values) { super.step(...values); return []; }
  }`;
const PUBLISHED_PLANCK = {
  name: "published-planck",
  setup: ({ onLoad }) => onLoad({ filter: /planck\.generated\.js$/ }, () => ({ contents })),
};

await using lab = await openLab();

async function race(layout) {
  await using page = await lab.open("ragdolls");
  await using barePage = await lab.open("ragdolls", [PUBLISHED_PLANCK]);
  const { steps, ticks } = await page.call("start", layout);
  await barePage.call("start", layout);
  const { kit, bare } = await interleaved(ROUNDS, {
    kit: () => page.call("timeAwake"),
    bare: () => barePage.call("timeBare", steps),
  });
  const { asleep } = await interleaved(3, { asleep: () => page.call("timeAsleep") });
  return {
    "20 ragdolls": layout,
    "steps a tick": rounded(steps.length / ticks),
    "kit, ms a tick": rounded(kit),
    "bare planck, ms": rounded(bare),
    "kit / bare planck": atMost(kit / bare, 1.3),
    "asleep, ms": rounded(asleep),
    "asleep / awake": rounded(asleep / kit),
  };
}

console.table([await race("apart"), await race("in a heap")]);
