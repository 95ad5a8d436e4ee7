import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRun, readStory, renderSvg } from "../../../src/core.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { textOf } from "../../support/format-samples.js";
import { ROOT } from "../../support/root.js";
import { textsOf } from "../../support/svg-texts.js";
import { objectsOf, play } from "./stories.js";

const filesIn = (folder) =>
  readdirSync(`${ROOT}/${folder}`).filter((name) => /\.(story\.txt|mmd)$/.test(name)).map((name) =>
    `${folder}/${name}`
  );

Deno.test("every sample plays with no warning, nobody inside anybody, and room for each message", async () => {
  const paths = ["test/fixtures/stories", "test/fixtures/stored", "demo/stories"].flatMap(filesIn);
  assert.ok(paths.length >= 8);
  for (const path of paths) {
    const { problems } = await play(textOf(path), (run, step) => {
      const { objects } = run.snapshot();
      if (step.type === "send" && step.from !== step.to) {
        assert.ok(Math.abs(objects[step.from].x - objects[step.to].x) > 850, `${path}: ${step.text}`);
      }
      const xs = Object.values(objects).filter(({ visible, state }) => visible && state === "idle").map((
        { x },
      ) => x);
      xs.sort((a, b) => a - b).forEach((x, at) =>
        assert.ok(!at || x - xs[at - 1] > 300, `${path} at ${run.time}`)
      );
    });
    assert.deepEqual(problems, [], path);
  }
});

Deno.test("things end up with whoever was given them, however many one figure hands out", async () => {
  const { problems, objects } = await play(`cast: Ada, Bob, Eve, Shop (server)
Ada gives a key to Bob
Ada throws a cup to Eve
Shop gives a book to Ada`);
  assert.deepEqual([problems, objects.Ada.holding, objects.Bob.holding, objects.Eve.holding], [
    [],
    "book",
    "key",
    "cup",
  ]);
  assert.ok(objects.cup.visible && objects.book.visible);
});

Deno.test("two who come to the same figure stand on either side of it", async () => {
  const { objects: { Ada, Bob, Eve }, problems } = await play(
    "cast: Ada, Bob, Eve\nBob walks to Eve\nAda shakes hands with Eve",
  );
  assert.ok(Bob.x < Eve.x - 400 && Ada.x > Eve.x + 400);
  assert.deepEqual(problems, []);
});

Deno.test("right is a place, a fall ends lying flat, and a kick moves the ball", async () => {
  const text = "cast: Ada, Bob, Eve\nAda runs right\nBob falls";
  const { objects: { Ada, Bob, Eve }, problems } = await play(text);
  assert.deepEqual(problems, []);
  assert.ok(Ada.x > Eve.x && Bob.joints.hips.y > -120);
  const kick = "Eve kicks the ball";
  assert.ok(Math.abs((await play(kick)).objects.ball.x - (await objectsOf(kick)).ball.x) > 500);
});

Deno.test("a figure that stands right on a thing steps back and picks it up", async () => {
  const objects = [{ id: "ada", type: "actor", x: 0 }, { id: "key", type: "prop", kind: "key", x: 20 }];
  const run = await createRun({ objects, script: [{ actor: "ada", type: "pick_up", item: "key" }] });
  run.step(300);
  assert.equal(run.snapshot().objects.ada.holding, "key");
});

Deno.test("those who are never on stage together have the same place", async () => {
  const { Ann, Ben, Cy } = await objectsOf("Ann: Next!\nBen enters\nBen exits\nCy enters");
  assert.ok(Ben.x === Cy.x && Ann.x < Ben.x);
});

Deno.test("a prop's line is in a bubble, and a hidden speaker's gives a warning", async () => {
  const { value } = await readStory("cast: Ada, DB (database)\nDB: Full up");
  assert.match(await renderSvg(value, { at: 1 }), />Full up</);
  const warnings = [];
  const hidden = { ...value, objects: value.objects.map((object) => ({ ...object, visible: false })) };
  (await createRun(hidden, { onEvent: ({ message }) => message && warnings.push(message) })).step(5);
  assert.deepEqual(warnings, [
    'Step 1 of the script, speak by "DB", is not shown, since its speaker is hidden.',
  ]);
});

Deno.test("in a very wide picture, whoever enters or exits fades at full size", async () => {
  const run = await createRun((await readStory("Ada enters\nAda exits")).value);
  const opacities = [];
  for (; !run.ended; run.step(4)) {
    const svg = await renderSvg(run, { width: 2400, height: 200 });
    const name = /<text[^>]*>Ada</.exec(svg);
    if (name) opacities.push(Number(/opacity="([\d.]+)"/.exec(name[0])?.[1] ?? 1));
  }
  assert.ok(opacities[0] < 0.2 && opacities.includes(1) && opacities.at(-1) < 0.2, `${opacities}`);
});

Deno.test("a story of more than ten minutes plays to its end", async () => {
  const run = await createRun((await readStory(`${"pause 9\n".repeat(70)}# The end`)).value);
  while (!run.ended) run.step(60);
  assert.equal(run.snapshot().caption, "The end");
});

Deno.test("on a phone, each of sixty messages among eight participants is whole, legible and names both ends", async () => {
  const text = textOf("test/fixtures/stories/checkout.mmd");
  const objects = await objectsOf(text);
  const size = { width: 360, height: 288 };
  let count = 0;
  await play(text, async (run, step) => {
    if (step.type !== "send") return;
    run.step(80);
    const texts = textsOf(await renderSvg(run, size));
    const shown = texts.map(({ text }) => text).join(" ");
    for (const words of [`${++count}. ${step.text}`, objects[step.from].label, objects[step.to].label]) {
      assert.ok(shown.includes(words), `${words} in ${shown}`);
    }
    for (const [at, { text, size: pixels, box }] of texts.entries()) {
      assert.ok(
        pixels >= 13 && box.left >= 0 && box.right <= size.width && box.top >= 0 && box.bottom <= size.height,
        text,
      );
      assert.ok(!texts.slice(0, at).some((other) => boxesOverlap(box, other.box)), text);
    }
  });
  assert.deepEqual([count, Object.keys(objects).length], [60, 8]);
});

Deno.test("a bubble keeps off a prop over its speaker", async () => {
  const { value } = await readStory("Ada: Hello there");
  const cloud = { id: "cloud", type: "prop", kind: "cloud", x: 0, y: -1300, label: "Cloud" };
  const run = await createRun({ ...value, objects: [...value.objects, cloud] });
  run.step(60);
  const texts = textsOf(await renderSvg(run, { width: 800, height: 400 }));
  const [words, name] = ["Hello there", "Ada"].map((wanted) => texts.find(({ text }) => text === wanted).box);
  // Both the cloud and the name are centred on the speaker.
  assert.ok(words.left > name.right + 30 || words.right < name.left - 30);
});

Deno.test("whoever jumps on a prop stands on it, alone, until they jump down", async () => {
  const isUp = async (lines) => {
    const { objects: { Al, Bo }, problems } = await play(`cast: Al, Bo\n${lines}\npause`);
    assert.deepEqual(problems, []);
    return [Al.y < -100, Bo.y < -100];
  };
  for (const thing of ["box", "table", "chair"]) {
    assert.deepEqual(await isUp(`Al jumps on the ${thing}`), [true, false], thing);
  }
  for (const line of ["Al jumps", "Bo jumps on the box", "Bo walks to Al"]) {
    assert.deepEqual(await isUp(`Al jumps on the box\n${line}`), [true, false], line);
  }
  for (const line of ["Al jumps down", "Al jumps off the box", "Al walks to Bo"]) {
    assert.deepEqual(await isUp(`Al jumps on the box\n${line}`), [false, false], line);
  }
});
