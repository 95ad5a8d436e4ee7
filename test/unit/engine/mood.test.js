import assert from "node:assert/strict";
import { EXPRESSIONS } from "../../../src/animation/expressions.ts";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { readScene, startRun } from "../../../src/core/scenes.ts";
import { editRun } from "../../../src/engine/edit-run.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import { drawScene } from "../../../src/render/draw-scene.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { FACE } from "../../../src/rig/face.ts";
import { jsonOf, textOf } from "../../support/format-samples.js";
import { actor, gesture, play, rule, sceneOf, speak, start, wait, walk } from "./scenes.js";

const feel = (mood, more = {}) => ({ type: "mood", mood, ...more });
const after = (seconds, ...actions) => rule("later", { type: "timer", params: { seconds } }, ...actions);
const faceOf = (run) => run.state.actors[0].motion.body.face;

/** The name of the expression that the first actor has fully taken on, if any. */
function expressionOf(run) {
  const face = faceOf(run).slice(0, FACE.blink);
  return Object.keys(EXPRESSIONS).find((name) => face.every((value, at) => value === EXPRESSIONS[name][at]));
}

/** Plays to the end, and lists what `see` gives, without repeats or gaps. */
async function watch(scene, see) {
  const run = startRun(scene, new Map());
  await run.loaded();
  const seen = [see(run)];
  do {
    run.step();
    seen.push(see(run));
  } while (!run.ended);
  return seen.filter(Boolean).filter((value, at, all) => value !== all[at - 1]);
}

Deno.test("an actor starts in its mood, and each action's lasts until the next is set", async () => {
  const actions = [
    wait(0.5),
    walk(500, { mood: "angry" }),
    wait(0.5),
    feel("happy"),
    wait(0.5),
    feel("neutral"),
  ];
  const scene = sceneOf([actor("ada", 0, actions, { mood: "sad" })]);
  const moods = ["sad", "angry", "happy", "neutral"];
  assert.deepEqual(await watch(scene, (run) => run.snapshot().objects.ada.mood), moods);
  assert.deepEqual(await watch(scene, expressionOf), moods);
});

Deno.test("a rule's mood does not stop a walk, and the scene waits until a last one shows", async () => {
  const { story, see } = await play([actor("ada", 0, [walk(900)])], [
    after(0.5, feel("scared", { actor: "ada" })),
  ]);
  assert.deepEqual([story("ada"), see("ada").mood], ["+walk_to +mood -mood -walk_to", "scared"]);
  const idle = sceneOf([actor("ada", 0)], [after(1, feel("scared", { actor: "ada" }))]);
  assert.deepEqual(await watch(idle, expressionOf), ["neutral", "scared"]);
});

Deno.test("an action that resumes does not set its mood again", async () => {
  const upset = after(0.5, gesture("kick", { actor: "ada", mood: "angry" }));
  const { see } = await play([actor("ada", 0, [walk(900, { mood: "happy" })])], [upset]);
  assert.deepEqual([see("ada").x, see("ada").mood], [900, "angry"]);
});

Deno.test("a seek gives the same face as playing does", async () => {
  const scene = sceneOf([
    actor("ada", 0, [speak("One, two, three", { mood: "sad" }), walk(4000, { mood: "happy" })]),
  ]);
  const run = startRun(scene, new Map());
  const faces = Array.from({ length: 400 }, () => (run.step(), [...faceOf(run)]));
  for (const tick of [310, 40, 130]) {
    await inSlices(run.seek(tick));
    assert.deepEqual(faceOf(run), faces[tick - 1]);
  }
});

Deno.test("an edit of the actor's mood shows at once, and no other edit undoes an action's", () => {
  const sceneWith = (more) => sceneOf([actor("ada", 0, [feel("sad"), wait(9)], more)]);
  const run = startRun(sceneWith({ mood: "happy" }), new Map());
  const moods = [{ mood: "happy", color: "red" }, { mood: "angry" }, {}].map((more) => {
    run.step();
    editRun(run, sceneWith(more));
    return run.snapshot().objects.ada.mood;
  });
  assert.deepEqual(moods, ["sad", "angry", "neutral"]);
});

Deno.test("the mouth moves for speech and not for thought", async () => {
  for (const [variant, moves] of [["say", true], ["shout", true], ["think", false]]) {
    const scene = sceneOf([actor("ada", 0, [speak("Hello there", { variant })])]);
    assert.equal((await watch(scene, (run) => faceOf(run)[FACE.speech] > 0.3)).length > 0, moves, variant);
  }
});

Deno.test("a gesture brings its own face while it lasts, but a plain smile gives way to a mood", async () => {
  const facesOf = (name, mood) => watch(sceneOf([actor("ada", 0, [gesture(name)], { mood })]), expressionOf);
  assert.deepEqual(await facesOf("facepalm", "happy"), ["happy", "weary", "happy"]);
  assert.deepEqual(await facesOf("wave"), ["neutral", "smiling", "neutral"]);
  assert.deepEqual(await facesOf("wave", "sad"), ["sad"]);
});

Deno.test("a thrown actor is alarmed, then dazed, and gets up into its mood", async () => {
  const actions = [{ type: "ragdoll", vx: 1500, vy: -2000 }, { type: "recover" }];
  const seen = await watch(sceneOf([actor("ada", 0, actions, { mood: "happy" })]), expressionOf);
  assert.deepEqual(seen, ["happy", "alarmed", "dazed", "happy"]);
});

Deno.test("a still never catches a blink, and a moving picture does", async () => {
  const scene = sceneOf([actor("ada", 0, [wait(9)])]);
  const run = startRun(scene, new Map());
  while (faceOf(run)[FACE.blink] < 1) run.step();
  const visible = { left: -1e4, top: -1e4, right: 1e4, bottom: 1e4 };
  const openEyes = (svg) => svg.match(/Q[^"]*Z"[^>]*fill="#222222"/g)?.length ?? 0;
  const pen = new SvgPen();
  drawScene(pen, run, { camera: { zoom: 1 }, visible, palette: PLAIN_PALETTE, alpha: 1 }, 1);
  assert.equal(openEyes(pen.toSvg(1, 1)), 0);
  assert.equal(openEyes(await renderSvg(scene, { at: run.tick / 60 })), 2);
});

Deno.test("a mood is part of the hash, and neutral is as none", async () => {
  const hashOf = async (mood) => (await start([actor("ada", 0, [], { mood })])).run.snapshot().hash;
  assert.equal(await hashOf("neutral"), await hashOf());
  assert.notEqual(await hashOf("sad"), await hashOf());
});

Deno.test("an unknown mood is named with its place and a suggestion", async () => {
  const { warnings } = await readScene(
    sceneOf([actor("ada", 0, [wait(1, { mood: "angy" })], { mood: "Happy" })]),
  );
  assert.match(warnings.map(({ message }) => message).join(), /^objects\[0\]\.actions\[0\]\.mood.*angry/);
  await assert.rejects(readScene(sceneOf([actor("ada", 0, [feel("sadd")])])), /actions\[0\]\.mood.*"sad"/);
  await assert.rejects(readScene(sceneOf([actor("ada", 0, [{ type: "mood" }])])), /mood.*missing/);
});

Deno.test("a stored scene with moods opens whole and saves unchanged", async () => {
  const path = "test/fixtures/stored/scene-1-moods.scene.json";
  const result = await readScene(textOf(path));
  assert.deepEqual(result, { value: jsonOf(path), warnings: [] });
  assert.deepEqual(JSON.parse(writeScene(result.value)), jsonOf(path));
});
