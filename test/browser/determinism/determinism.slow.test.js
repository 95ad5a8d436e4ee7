import { expect } from "@open-wc/testing";
import { randomAt } from "../../../src/math/random.ts";
import { CIRCUS, THROWS } from "../../fixtures/circus.js";
import * as PAGE_SCENES from "../../fixtures/page-scenes.js";
import { randomScene } from "../../fixtures/random-scene.js";
import { untilDrawn } from "../support/pixels.js";
import { framesByHand, stageWith } from "../support/stage.js";
import { until } from "../support/waiting.js";
import { hashesOf } from "./hashes.js";

const fetchJson = async (url) => (await fetch(url)).json();
const bundled = (name) => fetchJson(`/stickmen/${name}`);
const inDeno = (play) => fetchJson(`/deno-hashes.json?play=${encodeURIComponent(JSON.stringify(play))}`);

async function expectSameAsDeno(play) {
  const [expected, hashes] = await Promise.all([inDeno(play), hashesOf(play, bundled)]);
  expect(hashes.length).to.be.above(60);
  expect(hashes.findIndex((hash, tick) => hash !== expected[tick]), "the first tick that differs").to.equal(
    -1,
  );
  expect(hashes.length).to.equal(expected.length);
}

/** Plays a stage to its end a frame at a time, pausing at random. Gives what its actors were doing in the pauses. */
async function playAgainstDeno(scene, rate) {
  const expected = await inDeno({ scene });
  const stage = await stageWith(scene);
  stage.style.width = "160px";
  await until(() => stage.duration > 0);
  await untilDrawn(stage);
  const frame = await framesByHand(rate);
  const pausedIn = new Set();
  stage.play();
  for (let count = 0; frame(); count++) {
    const { tick, hash, objects } = stage.snapshot();
    expect(hash, `tick ${tick}`).to.equal(expected[tick]);
    if (randomAt(rate, count) > 15 / rate || tick === expected.length - 1) continue;
    for (const { state, speech } of Object.values(objects)) pausedIn.add(speech ? "speech" : state);
    stage.pause();
    frame();
    expect(stage.snapshot().hash).to.equal(hash);
    stage.play();
  }
  expect(stage.snapshot().tick).to.equal(expected.length - 1);
  return [...pausedIn];
}

describe("the hash at every tick is Deno's", function () {
  this.timeout(120000);

  for (const name of ["tumble", "bowling", "delivery", "chain-reaction"]) {
    it(`in ${name}`, async () => expectSameAsDeno({ scene: await bundled(`${name}.scene.json`) }));
  }

  it("while a hand throws an actor and a prop", () => expectSameAsDeno({ scene: CIRCUS, inputs: THROWS }));

  for (let seed = 1; seed <= 8; seed++) {
    it(`in random scene ${seed}`, () => expectSameAsDeno({ scene: randomScene(seed), ticks: 360 }));
  }

  for (const rate of [30, 60, 144]) {
    it(`on a stage at ${rate} frames a second, paused at random`, async () => {
      expect(await playAgainstDeno(CIRCUS, rate))
        .to.include.members(["airborne", "landing", "ragdoll", "recovering", "speech"]);
    });
  }

  for (const seed of [9, 10, 11]) {
    it(`on a stage that plays random scene ${seed}`, () =>
      playAgainstDeno({ ...randomScene(seed), duration: 5 }, seed > 9 ? 30 : 144));
  }

  for (const [name, scene] of Object.entries(PAGE_SCENES)) {
    it(`on a stage that attaches the page, in ${name}`, () => playAgainstDeno(scene, 30));
  }

  it("on a stage that is scrubbed both ways", async () => {
    const scene = await bundled("tumble.scene.json");
    const [expected, stage] = await Promise.all([inDeno({ scene }), stageWith(scene)]);
    for (let count = 0; count < 30; count++) {
      const tick = Math.floor(randomAt(1, count) * expected.length);
      await stage.seek(tick / 60);
      expect(stage.snapshot().hash, `tick ${tick}`).to.equal(expected[tick]);
    }
  });
});
