import { expect } from "@open-wc/testing";
import { createBitmaps } from "../../../components/player/crowd.ts";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { MOODS } from "../../../src/format/mood.ts";
import { drawFigure } from "../../../src/render/draw-figure.ts";
import { replace } from "../support/page.js";
import { inkOf, isRed, untilDrawn } from "../support/pixels.js";
import { actor, playToEnd, sceneOf, stageWith, wait, walk } from "../support/stage.js";
import { frames, nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const CAST = [undefined, "coder", "robot", "cat", "wizard", "astronaut", "ninja", "chef", "kid"];
const WIDTH = 1400;
const HEIGHT = 2000;

/** Every character, in some mood, walking one way or the other while it talks. */
async function posedActors() {
  const run = await createRun(sceneOf(CAST.map((character, place) => ({
    ...actor(`a${place}`, 0, { type: "speak", text: "Hello", overlap: true }, walk(place % 2 ? -900 : 900)),
    character,
    mood: MOODS[place % MOODS.length],
  }))));
  run.step(33);
  return runBehind(run).state.actors;
}

/** The actor on white. The bitmaps are made at `firstScale`. */
function pictureOf({ figure, motion, x }, scale, firstScale) {
  const [width, height] = [WIDTH, HEIGHT].map((side) => Math.ceil(side * scale));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const bitmaps = firstScale && createBitmaps();
  for (const zoom of bitmaps ? [...Array(5).fill(firstScale), scale] : [scale]) {
    pen.resetTransform();
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.setTransform(zoom, 0, 0, zoom, width / 2 - x * zoom + 0.3, height - 10.4);
    drawFigure(pen, figure, motion.body, "#222", 1 / zoom, bitmaps?.begin(pen));
  }
  return { data: pen.getImageData(0, 0, width, height).data, width, bytes: bitmaps?.bytes };
}

/** Blur lowers this: it is the root of the squared steps between neighbouring pixels. */
function sharpnessOf({ data, width }) {
  let sum = 0;
  for (let at = 4 * width; at < data.length; at++) {
    sum += (data[at] - data[at - 4]) ** 2 + (data[at] - data[at - 4 * width]) ** 2;
  }
  return Math.sqrt(sum);
}

/** The mean over the channels that have ink in either, from 0 to 1. */
function differenceOf({ data: a }, { data: b }) {
  let sum = 0;
  let inked = 0;
  for (let at = 0; at < a.length; at++) {
    if (a[at] < 255 || b[at] < 255) inked++;
    sum += Math.abs(a[at] - b[at]);
  }
  return sum / inked / 255;
}

/** Counts the calls of a method of every canvas on the page. */
function countCalls(name) {
  const calls = { count: 0 };
  const method = CanvasRenderingContext2D.prototype[name];
  replace(CanvasRenderingContext2D.prototype, name, function (...values) {
    calls.count++;
    method.apply(this, values);
  });
  return calls;
}

describe("a crowd", () => {
  for (const ratio of [1, 2]) {
    it(`is as sharp from bitmaps as when stroked, at pixel ratio ${ratio}`, async () => {
      for (const [place, each] of (await posedActors()).entries()) {
        for (const [zoom, firstZoom] of [[0.06, 0.06], [0.1, 0.1], [0.1, 0.093], [0.1, 0.108]]) {
          const stroked = pictureOf(each, zoom * ratio);
          const cached = pictureOf(each, zoom * ratio, firstZoom * ratio);
          const what = `${CAST[place] ?? "the plain figure"} at ${zoom} after ${firstZoom}`;
          if (place) expect(cached.bytes, what).to.be.above(12_000);
          expect(sharpnessOf(cached) / sharpnessOf(stroked), what).to.be.within(0.95, 1.15);
          expect(differenceOf(cached, stroked), what).to.be.below(0.07);
        }
      }
    });
  }

  it("is drawn from bitmaps while it plays, and stroked while it is paused or is only a few", async () => {
    const placed = countCalls("drawImage");
    const walkers = (length) =>
      sceneOf(
        Array.from(
          { length },
          (_, at) => ({ ...actor(`a${at}`, at * 600, walk(90_000)), character: "coder" }),
        ),
      );
    const crowd = await stageWith(walkers(12));
    crowd.play();
    await until(() => placed.count, "a bitmap");
    crowd.pause();
    placed.count = 0;
    await crowd.seek(1);
    const few = await stageWith(walkers(3));
    few.play();
    await frames(10);
    expect(placed.count).to.equal(0);
  });
});

describe("a scene that is too much for one frame", () => {
  const VIEW = { x: -1000, y: -1500, width: 4000, height: 2000 };
  const block = (color, x) => ({ type: "terrain", x, y: -500, width: 800, height: 400, color });
  const layered = (count, ...more) => ({
    ...sceneOf([...Array.from({ length: count }, () => block("#00f", 0)), ...more]),
    view: VIEW,
  });
  const isReddish = (red, _, blue) => red > blue + 80;

  it("is drawn a part in each frame, shown only when whole, and then left at rest", async () => {
    const small = await stageWith(layered(1, block("#f00", 2000)));
    const expected = [await untilDrawn(small), await untilDrawn(small, isReddish)];
    small.remove();

    const strokes = countCalls("stroke");
    const stage = await stageWith(layered(600, block("#f00", 2000)));
    const counts = [];
    await until(() => (counts.push(strokes.count), inkOf(stage)));
    expect(new Set(counts).size).to.be.above(3);
    for (const [place, box] of [inkOf(stage), inkOf(stage, isReddish)].entries()) {
      for (const side in expected[place]) expect(box[side], side).to.be.closeTo(expected[place][side], 2);
    }
    await untilNoFrames();
  });

  it("is not one whose many large shapes are unseen", async () => {
    const placed = countCalls("drawImage");
    await untilDrawn(await stageWith(layered(1, ...Array(600).fill(block("transparent", 0)))));
    expect(placed.count).to.equal(0);
  });

  it("catches up with a seek and an edit", async () => {
    const ada = { ...actor("ada", 1000, walk(2500)), color: "#f00" };
    const stage = await stageWith(layered(600, ada));
    const { left } = await untilDrawn(stage, isRed);
    await stage.seek(5);
    await until(() => inkOf(stage, isRed).left > left + 50);
    stage.scene = layered(600);
    await until(() => !inkOf(stage, isRed));
  });
});

describe("a tick that is too much for one frame", () => {
  const scene = sceneOf(Array.from({ length: 120 }, (_, at) => actor(`a${at}`, at * 900, wait(0.1))));

  /** With a clock that races, so that every piece of a tick uses up a frame. */
  async function slowStage(attributes) {
    const stage = await stageWith(
      { ...scene, view: { x: -500, y: -1500, width: 3000, height: 2000 } },
      attributes,
    );
    await until(() => stage.duration);
    let now = performance.now();
    replace(performance, "now", () => now += 50);
    return stage;
  }

  it("goes on in the next, and plays the same with each event once", async () => {
    const stage = await slowStage();
    const heard = recordEvents(stage, "stk-action-started", "stk-action-finished");
    await playToEnd(stage);
    const run = await createRun(scene);
    while (!run.ended) run.step();
    expect([stage.snapshot().hash, heard.length]).to.deep.equal([run.snapshot().hash, 240]);
  });

  it("is finished before a step from a pause", async () => {
    const stage = await slowStage("controls editable");
    const heard = recordEvents(stage, "stk-action-started");
    stage.play();
    await until(() => stage.time);
    stage.pause();
    expect([stage.time, heard.length]).to.deep.equal([1 / 60, 0]);
    const { shadowRoot } = stage.shadowRoot.querySelector("stk-controls");
    (await until(() => shadowRoot.querySelector(`[aria-label="Next frame"]`))).click();
    expect([stage.time, heard.length]).to.deep.equal([2 / 60, 120]);
  });
});

describe("a flood of events", () => {
  it("reaches the page whole and in order, over several turns, while the clock holds", async () => {
    const signals = Array.from({ length: 1500 }, (_, at) => ({ type: "signal", name: `${at}` }));
    const stage = await stageWith(sceneOf([actor("ada", 0, ...signals, walk(200))]));
    const heard = [];
    stage.addEventListener("stk-signal", ({ detail }) => heard.push({ name: detail.name, time: stage.time }));
    const inFirstTurn = nextEvent(stage, "stk-signal").then(() => heard.length);
    await playToEnd(stage);
    expect(await inFirstTurn).to.be.below(signals.length);
    expect(heard).to.deep.equal(signals.map(({ name }) => ({ name, time: 1 / 60 })));
  });
});
