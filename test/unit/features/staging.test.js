import assert from "node:assert/strict";
import { handOf } from "../../../src/animation/reach.ts";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { readScene } from "../../../src/core/scenes.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { replay } from "../../../src/engine/survey.ts";
import { currentSteps } from "../../../src/engine/scripts.ts";
import { fractionAt, pointAt } from "../../../src/features/actions/send/flight.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { boxesOverlap, boxHolds } from "../../../src/math/box.ts";
import { distance } from "../../../src/math/vec.ts";
import { visibleBox } from "../../../src/render/camera.ts";
import { findFaces } from "../../../src/render/draw-scene.ts";
import { FrameRenderer } from "../../../src/render/export/frame-renderer.ts";
import { aimCamera, planFraming } from "../../../src/render/framing.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";
import { drawStill } from "../../../src/render/still.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { buildOf } from "../../../src/rig/build.ts";
import { textOf } from "../../support/format-samples.js";
import { textsOf } from "../../support/svg-texts.js";
import { actor, sceneOf, speak } from "../engine/scenes.js";

const DESKTOP = { width: 800, height: 400 };
const PHONE = { width: 360, height: 288 };
const row = (names, gap) => names.map((id, place) => actor(id, place * gap, [], { label: id }));
const say = (id, text = "Hello there") => speak(text, { actor: id, seconds: 1.5 });

async function subjectOf(objects, script) {
  return {
    features: FEATURES,
    scene: (await readScene(sceneOf(objects, [], { script }))).value,
    cast: new Map(),
  };
}

/** Plays a script through, and gives the run and its camera at every tick. */
async function* shots(objects, script, size) {
  const run = replay(await subjectOf(objects, script));
  await run.loaded();
  const framing = planFraming(run);
  do {
    const camera = aimCamera(run.scene, run.state, framing, size);
    yield { run, camera, visible: visibleBox(camera, size), step: currentSteps(run.state)[0] };
    run.step();
  } while (!run.ended);
}

Deno.test("a conversation keeps one shot, in which figures are at least 40 % of a 2:1 picture", async () => {
  const script = [{ type: "caption", text: "Three friends" }, say("a"), say("b"), say("c"), say("a")];
  for (const size of [DESKTOP, { width: 360, height: 180 }]) {
    const cameras = new Set();
    for await (const { run, camera, visible } of shots(row(["a", "b", "c"], 1400), script, size)) {
      cameras.add(Object.values(camera).map((value) => value.toFixed(6)).join());
      for (const { box, x } of run.state.actors) {
        assert.ok(
          (box.bottom - box.top) * camera.zoom >= 0.4 * size.height && boxHolds(visible, { x, y: box.top }),
        );
      }
    }
    assert.equal(cameras.size, 1);
  }
});

Deno.test("in a wide cast the camera finds each speaker, and never jerks", async () => {
  const script = [say("a"), say("f"), { type: "walk_to", actor: "f", x: 1000, gait: "run" }, say("c")];
  let [x, speed] = [undefined, 0];
  for await (const { run, camera, visible, step } of shots(row([..."abcdef"], 1500), script, DESKTOP)) {
    const next = (camera.x - (x ?? camera.x)) * camera.zoom;
    assert.ok(Math.abs(next - speed) < 3, `a jerk of ${next - speed} px at tick ${run.tick}`);
    [x, speed] = [camera.x, next];
    assert.ok(camera.zoom * 950 >= 0.4 * DESKTOP.height);
    if (step?.task.elapsed > 60) assert.ok(boxHolds(visible, run.state.byId.get(step.actor)), `${run.tick}`);
  }
});

Deno.test("the camera starts on the sender, follows a message that goes far, and ends on the receiver", async () => {
  for (const size of [DESKTOP, PHONE]) {
    const seen = [];
    const script = [{ type: "send", from: "a", to: "b", text: "Far" }];
    for await (const { run, visible, step } of shots(row(["a", "b"], 9000), script, size)) {
      const ids = run.state.actors.filter((each) => boxHolds(visible, each)).map(({ id }) => id).join();
      if (ids !== seen.at(-1)) seen.push(ids);
      const flight = step?.task.state;
      if (flight) assert.ok(boxHolds(visible, pointAt(flight, fractionAt(flight, step.task.elapsed))));
    }
    assert.deepEqual(seen, ["a", "", "b"]);
  }
});

Deno.test("a camera action eases to a view or a target, and back", async () => {
  const view = { x: 1000, y: -1000, width: 2000, height: 1000 };
  const script = [{ type: "camera", view }, { type: "camera", target: "a" }, { type: "camera" }];
  const cameras = (await Array.fromAsync(shots(row(["a", "b"], 2000), script, DESKTOP))).map(({ camera }) =>
    camera
  );
  assert.deepEqual(cameras[60], { x: 2000, y: -500, zoom: 0.4 });
  assert.ok(cameras[30].x > 1200 && cameras[30].x < 1800);
  assert.ok(Math.abs(cameras[120].x) < 1 && cameras[120].zoom > cameras[0].zoom);
  assert.ok(Math.abs(cameras.at(-1).x - cameras[0].x) < 2);
});

const BUSY = [
  [
    ...row(["Identity provider", "Reader", "Web site"], 1100),
    { id: "note", type: "text", x: 2900, y: -500, text: "Inside the firewall" },
    { type: "arrow", from: "Reader", to: "Web site", label: "trusts" },
  ],
  [
    {
      type: "caption",
      text: "The site never sees the password, and that is the whole point. ".repeat(3),
      seconds: 1,
    },
    say("Reader", "I would like to open my account, please, and I have not got all day to stand here."),
    { ...say("Web site", "Go and sign in first, over there."), together: true },
    {
      type: "send",
      from: "Identity provider",
      to: "Web site",
      text: "Here is a token that is good for one hour",
      seconds: 2,
    },
    { ...say("Reader", "What was that?"), together: true },
    { type: "send", from: "Reader", text: "Wait", seconds: 1 },
    { type: "walk_to", actor: "Reader", target: "Identity provider" },
  ],
];

Deno.test("all text is at least 13 px and inside the picture, and covers no face and no other text", async () => {
  for (const size of [PHONE, DESKTOP]) {
    for await (const { run, camera, visible } of shots(...BUSY, size)) {
      if (run.tick % 20 !== 15) continue;
      const pen = new SvgPen();
      drawStill(pen, run, { ...size, camera, palette: PLAIN_PALETTE, alpha: 1, places: new Map() });
      const texts = textsOf(pen.toSvg(size.width, size.height));
      const faces = findFaces(run.state, { camera, visible, alpha: 1 })
        .map(({ x, y, radius }) => ({
          left: x - radius,
          top: y - radius,
          right: x + radius,
          bottom: y + radius,
        }));
      assert.ok(texts.length >= 4);
      texts.forEach(({ text, size: pixels, box }, index) => {
        const where = `"${text}" at tick ${run.tick}, ${size.width} px`;
        assert.ok(
          pixels >= 13 && box.left >= 0 && box.right <= size.width && box.top >= 0 &&
            box.bottom <= size.height,
          where,
        );
        const others = [...faces, ...texts.slice(index + 1).map((other) => other.box)];
        assert.ok(!others.some((other) => boxesOverlap(box, other)), where);
      });
    }
  }
});

Deno.test("a film and a still of one moment have the same camera", async () => {
  const subject = await subjectOf(row(["a", "b"], 9000), [{ type: "send", from: "a", to: "b", text: "Far" }]);
  const [film, still] = [0, 1].map(() => new FrameRenderer(subject, { ...PHONE, palette: PLAIN_PALETTE }));
  await inSlices(film.seek(0));
  for (let frame = 1; frame <= 25; frame++) await inSlices(film.advanceTo(frame / 25));
  await inSlices(still.seek(1));
  const [filmed, taken] = [film, still].map((renderer) => {
    const pen = new SvgPen();
    renderer.draw(pen);
    return textsOf(pen.toSvg(360, 288));
  });
  assert.deepEqual(filmed, taken);
  assert.deepEqual(filmed.map(({ text }) => text), ["a", "a → b", "Far"]);
});

Deno.test("the hands of a short and a tall actor are on a message as it is tossed and caught", async () => {
  const objects = [actor("a", 0, [], { character: "kid" }), actor("b", 2000, [], { character: "wizard" })];
  for (const [from, to] of ["ab", "ba", "aa"]) {
    const run = runBehind(await createRun(sceneOf(objects, [], { script: [{ type: "send", from, to }] })));
    run.step();
    const flight = currentSteps(run.state)[0].task.state;
    for (const [id, tick, port] of [[from, flight.leaves, "start"], [to, flight.arrives, "end"]]) {
      while (run.tick < tick) run.step();
      const { motion, figure } = run.state.byId.get(id);
      const gap = distance(handOf(motion, buildOf(figure)), flight[port]);
      assert.ok(gap < 10, `${gap} units at the ${port}, from ${from} to ${to}`);
    }
  }
});

Deno.test("a prop's words that would be too small are shown as its label", async () => {
  const sign = {
    id: "sign",
    type: "prop",
    kind: "sign",
    x: 900,
    frozen: true,
    text: "No entry for anyone today",
  };
  const scene = sceneOf([actor("a", 0), sign], [], { script: [say("a")] });
  for (const width of [360, 1600]) {
    const texts = textsOf(await renderSvg(scene, { width }));
    assert.equal(texts.map(({ text }) => text).join(" "), sign.text);
    assert.ok(texts.every(({ size }) => size >= 13));
  }
});

Deno.test("the gallery's explainer plays through with no warning", async () => {
  const problems = [];
  const run = await createRun(textOf("stickmen/public-key.scene.json"), {
    onWarning: (warning) => problems.push(warning),
    onEvent: (event) => event.type === "warning" && problems.push(event),
  });
  do run.step(); while (!run.ended);
  const { alice, bob } = run.snapshot().objects;
  assert.deepEqual([problems, alice.holding, bob.holding, alice.visible], [[], "public", "private", false]);
});

Deno.test("a picture writes hundreds of texts, and no more, however many others are out of view", async () => {
  const notes = (count, x) =>
    Array.from({ length: count }, (_, at) => ({ type: "text", text: `At ${x}`, x, y: -at / 10 }));
  const written = async (count) => {
    const view = { x: -1000, y: -1000, width: 2000, height: 1200 };
    const svg = await renderSvg(sceneOf([...notes(1000, 90_000), ...notes(count, 0)], [], { view }));
    return textsOf(svg).length;
  };
  assert.equal(await written(400), 400);
  assert.equal(await written(3000), 546);
});
