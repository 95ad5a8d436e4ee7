// Panel breaks, moments and shots, and the SVG of a comic.

import assert from "node:assert/strict";
import { createRun, readStory, renderSvg } from "../../../src/core.ts";
import { textOf } from "../../support/format-samples.js";
import { textsOf } from "../../support/svg-texts.js";
import { comicOf, wordsOf } from "./comics.js";

const actor = (id, x, more) => ({ id, type: "actor", x, ...more });
const speak = (actor, text, more) => ({ type: "speak", actor, text, ...more });
const find = ({ objects }, id) => objects.find((object) => object.id === id);
const svgOf = async (story, options) =>
  renderSvg((await readStory(story)).value, { comic: true, ...options });
const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);

Deno.test("a panel ends at a caption, at ---, when someone speaks again, and when it is full", async () => {
  const cases = [
    ["A: one\nB: two", [["one", "two"]]],
    ["A: one\n# Later\nB: two", [["one"], ["Later", "two"]]],
    ["A: one\n---\nB: two", [["one"], ["two"]]],
    ["A: one\n---\n# Later\nB: two", [["one"], ["Later", "two"]]],
    ["A: one\nB: two\nA: three", [["one", "two"], ["three"]]],
    ["A: a\nB: b\nC: c\nD: d", [["a", "b", "c"], ["d"]]],
    ["A: a\n& B: b\n& C: c\n& D: d", [["a", "b", "c"], ["d"]]],
    ["A -> B: ask\nB --> A: tell", [["ask", "tell"]]],
    ["# One\n# Two\nA waves", [["One"], ["Two"]]],
    ["A: one\npause\nB: two\npause", [["one", "two"]]],
    ["A: one\n---\npause\n---\nB: two", [["one"], [], ["two"]]],
    ["A sits\nA (sad): oh", [["oh"]]],
    ["B (sleepy): zz\n---\nA walks to B\nB (surprised): eh", [["zz"], [], ["eh"]]],
    ["A: fine\nA falls", [["fine"], []]],
    ["A (happy): fine\nA is sad", [["fine"], []]],
  ];
  for (const [story, expected] of cases) assert.deepEqual(wordsOf(await comicOf(story)), expected, story);
});

Deno.test("a stored scene's new_panel still breaks its panel", async () => {
  const scene = JSON.parse(textOf("test/fixtures/stored/scene-1-comic.scene.json"));
  assert.deepEqual(wordsOf(await comicOf(scene)), [["Knock, knock."], ["Who's there?"]]);
});

Deno.test("an action is drawn at its clearest moment", async () => {
  const last = async (line) => (await comicOf(`cast: A, B\nB: Ready.\n---\n${line}`)).panels.at(-1);
  assert.ok(find(await last("A jumps"), "A").box.bottom < -150, "at the top of the jump");
  assert.ok(find(await last("A falls"), "A").box.top > -400, "on the ground");
  assert.ok(find(await last("A runs to B"), "A").vx > 0, "on the way");
  assert.equal(find(await last("A waves"), "A").motion.body.mark, "wave");
  assert.equal(find(await last("A is angry"), "A").mood, "angry");
  assert.ok(find(await last("A exits"), "A"), "before leaving");

  assert.equal(find(await last("A walks to B\nB (scared): No!"), "B").mood, "scared");

  const { objects } = await last("A picks up a cup\nA puts it on the desk");
  const [cup, desk] = ["cup", "desk"].map((kind) => objects.find(({ source }) => source.kind === kind).box);
  assert.ok(
    cup.left > desk.left - 50 && cup.right < desk.right + 50 && cup.bottom < desk.top + 50,
    "on the desk",
  );

  const between = (panel) => {
    const [a, b, item] = [
      find(panel, "A"),
      find(panel, "B"),
      panel.objects.find(({ type }) => type === "prop"),
    ];
    assert.ok(a.x < item.x && item.x < b.x);
    return { gap: b.x - a.x, isHeld: !!item.mover.holder };
  };
  const given = between(await last("A gives a key to B"));
  assert.ok(given.isHeld && given.gap < 900, "from hand to hand");
  assert.equal(between(await last("A throws a key to B")).isHeld, false, "in the air");
});

Deno.test("those who talk are drawn large and face to face, however far apart they stand", async () => {
  const { panels: [panel] } = await comicOf({
    objects: [actor("a", -9000), actor("b", 9000)],
    script: [speak("a", "Hey!"), speak("b", "Ho!")],
  });
  const [a, b] = [find(panel, "a"), find(panel, "b")];
  assert.deepEqual([a.facing, b.facing], [1, -1]);
  assert.ok((a.box.bottom - a.box.top) * panel.camera.zoom > panel.height / 3);
});

Deno.test("a talk opens wide, and no shot comes twice in a row", async () => {
  const { panels } = await comicOf("A: one\nA: two\nA: three\nA: four\nB: five\nA: six\nB: seven\nA: eight");
  const shots = panels.map(({ shot }) => shot);
  assert.equal(shots[0], "wide");
  assert.ok(shots.includes("close") && shots.every((shot, at) => shot !== shots[at - 1]), shots.join());
});

Deno.test("no line is lost to a wait for the reader, a hidden speaker or a blocked step", async () => {
  const comic = await comicOf({
    objects: [actor("a", 0), actor("ghost", 900, { visible: false, label: "Ghost" })],
    script: [
      speak("a", "Click me", { until: "click" }),
      { type: "wait", until: "signal" },
      speak("ghost", "Boo"),
      { type: "send", from: "a", to: "ghost", text: "Who?" },
      speak("a", "Late", { at: 3000 }),
    ],
  });
  assert.deepEqual(wordsOf(comic).flat(), ["Click me", "Ghost: Boo", "a → Ghost: Who?", "Late"]);
  assert.match(comic.warnings.at(-1).message, /Step 4 .* was blocked/);
});

Deno.test("what a rule has someone say is in the comic, in its turn", async () => {
  const comic = await comicOf({
    objects: [actor("a", 0), actor("b", 900)],
    rules: [{
      trigger: { type: "timer", params: { seconds: 1, once: true } },
      actions: [speak("b", "Time!")],
    }],
    script: [speak("a", "Before"), speak("a", "After")],
  });
  assert.deepEqual(wordsOf(comic).flat(), ["Before", "Time!", "After"]);
});

Deno.test("a scene with no script is one panel, with everything that is being said", async () => {
  const crowd = (count) => ({
    objects: Array.from({ length: count }, (_, at) => actor(`p${at}`, at * 900, { say: `Hi ${at}` })),
  });
  assert.deepEqual(wordsOf(await comicOf(crowd(0))), [[]]);
  assert.deepEqual(wordsOf(await comicOf(crowd(2))), [["Hi 0", "Hi 1"]]);
  assert.deepEqual(wordsOf(await comicOf(crowd(6))), [[0, 1, 2, 3, 4, 5].map((at) => `p${at}: Hi ${at}`)]);
});

Deno.test("an SVG has its words as text, in order, on paper of its own, and a description", async () => {
  const svg = await svgOf("title: <T> & co\n# Noon\nAnn: <b>Hi</b>\nAnn waves\nAnn -> Bo: ping");
  const words = textsOf(svg).filter(({ text }) => !["Ann", "Bo"].includes(text));
  assert.deepEqual(words.map(({ text }) => text), ["<T> & co", "Noon", "<b>Hi</b>", "ping"]);
  assert.doesNotMatch(svg, /<b>|<T>|var\(|currentColor/);
  assert.match(svg, /<desc>Noon\nAnn: .*Hi.*\nAnn waves\.\nAnn sends Bo a message: ping<\/desc>/);
  const papers = [
    ...svg.matchAll(
      /<path d="M([\d.]+) ([\d.]+)L[\d. ]+L([\d.]+) ([\d.]+)L[\d. ]+Z" fill="#ffffff"(?! opacity)/g,
    ),
  ];
  for (const { text, box } of textsOf(svg)) {
    const holds = ([, left, top, right, bottom]) =>
      left <= box.left && top <= box.top && right >= box.right && bottom >= box.bottom;
    assert.ok(papers.some(holds), `${text} would be unreadable on a dark page`);
  }
});

Deno.test("columns and width size the picture, and right-to-left panels start on the right", async () => {
  const story = "A: 1\nA: 2\nA: 3\nA: 4";
  assert.deepEqual(sizeOf(await svgOf(story)), [670, 630]);
  assert.deepEqual(sizeOf(await svgOf(story, { columns: 4, width: 665 })), [665, 160]);
  const [first, second] = textsOf(await svgOf("A: نعم\nA: لا")).filter(({ text }) => text !== "A");
  assert.ok(first.box.left > second.box.right);
});

Deno.test("a run gives the comic of its scene, and options that do not apply are refused by name", async () => {
  const { value: scene } = await readStory("A: Hi\nA jumps");
  const run = await createRun(scene);
  run.step(100);
  assert.equal(await renderSvg(run, { comic: true }), await renderSvg(scene, { comic: true }));
  await assert.rejects(renderSvg(scene, { comic: true, at: 1 }), /at: does not apply to a comic/);
  await assert.rejects(renderSvg(scene, { comic: true, columns: 0 }), /columns: .* 1 to 12/);
  await assert.rejects(renderSvg(scene, { columns: 2 }), /columns: applies only to a comic/);
});

Deno.test("a handover shows the thing given, though another is set down first", async () => {
  const { panels } = await comicOf("Al gives the money to Bo\n---\nBo gives Al a bag");
  assert.ok(find(panels.at(-1), "bag"));
});

Deno.test("whoever is on a prop, or jumps on it, is drawn with it", async () => {
  const { panels } = await comicOf("Al jumps on the box\n---\nAl: Hi\nBo: Get down\n---\nAl waves at Bo");
  for (const panel of panels) assert.ok(find(panel, "box"));
  assert.ok(Math.abs(find(panels[1], "Al").x - find(panels[1], "box").x) < 100);
});
