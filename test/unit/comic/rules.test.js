// The rules of layout, held over random stories. COMIC_SEEDS sets how many.

import assert from "node:assert/strict";
import { drawPanel } from "../../../src/comic/draw-panel.ts";
import { isRightToLeft } from "../../../src/render/bubble-text.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { randomScene } from "../../fixtures/random-scene.js";
import { randomStory } from "../../fixtures/random-story.js";
import { textsOf } from "../../support/svg-texts.js";
import { comicOf, measure } from "./comics.js";

const SEEDS = Number(Deno.env.get("COMIC_SEEDS") ?? 30);

const squeezed = (text) => text.replace(/\s/g, "");
const pairsOf = (list) => list.flatMap((later, at) => list.slice(0, at).map((earlier) => [earlier, later]));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const spanOf = ({ from, to }, rise = 0) => ({
  left: Math.min(from.x, to.x) - 1,
  right: Math.max(from.x, to.x) + 1,
  top: Math.min(from.y, to.y) - rise,
  bottom: Math.max(from.y, to.y),
});

function covers({ left, top, right, bottom }, { x, y, radius }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < radius - 0.5;
}

/** The boxes of a balloon and of its tail or arrow. */
function shapesOf(balloon) {
  const { tail, arrow } = balloon;
  return [balloon, ...tail ? [spanOf(tail)] : [], ...arrow ? [spanOf(arrow, 17)] : []];
}

function checkWords({ panels }, { texts, breaks }) {
  const shown = panels.flatMap((panel) =>
    [...panel.caption ? [panel.caption] : [], ...panel.balloons].map(({ lines }) => ({
      panel,
      text: squeezed(lines.join("")),
    }))
  );
  const panelsOf = texts.map(({ text }) => {
    const parts = [];
    while (shown.length && parts.map((part) => part.text).join("").length < squeezed(text).length) {
      parts.push(shown.shift());
    }
    assert.equal(parts.map((part) => part.text).join(""), squeezed(text));
    if (text.length < 100) assert.equal(parts.length, 1, "a line of usual length stays whole");
    return [parts[0].panel, parts.at(-1).panel];
  });
  assert.deepEqual(shown, [], "nothing is shown twice");
  texts.forEach(({ kind, from }, at) => {
    const mates = texts.filter((_, earlier) => earlier < at && panelsOf[earlier][1] === panelsOf[at][0]);
    if (kind === "caption" || breaks.includes(at)) assert.deepEqual(mates, [], "a panel ends here");
    else assert.ok(mates.every((mate) => mate.from !== from), "nobody speaks twice in a panel");
  });
}

function checkBalloons({ balloons, caption, faces, width, height }) {
  for (const balloon of balloons) {
    const { left, top, right, bottom, lines, words } = balloon;
    assert.ok(
      left >= 0 && right <= width && top >= (caption?.height ?? 0) && bottom <= height,
      "it is inside",
    );
    assert.ok(lines.every((line) => measure(line, words.kind === "shout") < right - left), "its words fit");
    for (const shape of shapesOf(balloon)) {
      assert.ok(!faces.some((face) => covers(shape, face)), "a face is covered");
    }
    const speaker = faces.find(({ id }) => id === words.from);
    if (!balloon.tail || !speaker) continue;
    const { from, to } = balloon.tail;
    assert.ok(from.x > left && from.x < right && to.y > from.y + 8, "its tail comes down from it");
    assert.ok(Math.abs(to.x - speaker.x) <= speaker.radius + 12, "its tail points at its speaker");
  }
  for (const [earlier, later] of pairsOf(balloons)) {
    const isAfter = ({ words: { text } }) =>
      !/\p{L}/u.test(text) ||
      (isRightToLeft(text) ? later.right <= earlier.left : later.left >= earlier.right);
    const isBeside = later.top >= earlier.top && isAfter(earlier) && isAfter(later);
    assert.ok(later.top >= earlier.bottom || isBeside, "balloons are in reading order");
    for (const one of shapesOf(earlier)) {
      assert.ok(
        !shapesOf(later).some((other) => overlap(one, other)),
        "balloons, tails and arrows keep apart",
      );
    }
  }
}

function checkPicture(comic, panel) {
  const { faces, balloons, width, height } = panel;
  for (const { x, y, radius } of faces) {
    assert.ok(
      x - radius >= 0 && x + radius <= width && y - radius >= 0 && y + radius <= height,
      "faces are whole",
    );
  }
  for (const [a, b] of pairsOf(faces)) {
    assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > 0.6 * (a.radius + b.radius), "nobody hides another's face");
  }
  const pen = new SvgPen();
  drawPanel(pen, comic, panel, PLAIN_PALETTE);
  const svg = pen.toSvg(width, height);
  assert.doesNotMatch(svg, /NaN|Infinity/);
  const labels = textsOf(svg);
  for (const { box, text } of labels) {
    assert.ok(
      !faces.some((face) => covers(box, { ...face, radius: 0.8 * face.radius })),
      `${text} covers a face`,
    );
    assert.ok(!balloons.some((balloon) => overlap(box, balloon)), `${text} is under a balloon`);
  }
  for (const [a, b] of pairsOf(labels)) assert.ok(!overlap(a.box, b.box), `${a.text} is on ${b.text}`);
}

function eachPanel(seed, { panels }, check) {
  panels.forEach((panel, at) => {
    try {
      check(panel);
    } catch (error) {
      throw new Error(`Seed ${seed}, panel ${at + 1}: ${error.message}`, { cause: error });
    }
  });
}

Deno.test("random stories keep every rule", async () => {
  const seen = { beside: 0, mirrored: 0, three: 0, split: 0, shots: new Set() };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const written = randomStory(seed);
    const comic = await comicOf(written.story);
    checkWords(comic, written);
    eachPanel(seed, comic, (panel) => {
      checkBalloons(panel);
      checkPicture(comic, panel);
      const [first, second, third] = panel.balloons;
      if (second?.top < first?.bottom) seen[second.left > first.left ? "beside" : "mirrored"]++;
      if (third) seen.three++;
      seen.shots.add(panel.shot);
    });
    seen.split += comic.panels.flatMap(({ balloons }) => balloons).length >
      written.texts.filter(({ kind }) => kind !== "caption").length;
  }
  assert.ok(
    seen.beside && seen.mirrored && seen.three && seen.split,
    `a case never came up: ${JSON.stringify(seen)}`,
  );
  assert.equal(seen.shots.size, 4);
});

Deno.test("so do the balloons of random scenes with terrain, physics and rules", async () => {
  for (let seed = 1; seed <= SEEDS / 6; seed++) {
    const scene = { ...randomScene(seed), duration: 4 };
    const comic = await comicOf(scene);
    assert.ok(scene.script?.length || comic.panels.length === 1);
    eachPanel(seed, comic, checkBalloons);
  }
});
