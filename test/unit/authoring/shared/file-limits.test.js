// Whatever the editor or the director lets a user make, or open, can be saved and opened again.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { withPart } from "../../../../src/authoring/editor/part-edits.ts";
import { BLANK_FIGURE } from "../../../../src/authoring/editor/session.ts";
import { jsonLength } from "../../../../src/authoring/shared/file-limits.ts";
import { MAX_FIGURE_BYTES, MEGABYTE } from "../../../../src/format/limits.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { writeScene } from "../../../../src/format/write-scene.ts";
import { writeFigure } from "../../../../src/rig/write-figure.ts";
import { SEEDED } from "../../../support/format-samples.js";
import { openDesk, sceneOf } from "../director/desk.js";
import { sitDown } from "../editor/hand.js";

const line = (count, length = 100) => ({
  points: Array.from({ length: count }, (_, index) => ({ x: index % 2 * length, y: index })),
  closed: false,
});
const bytesOf = (text) => new TextEncoder().encode(text);

/** A figure whose compact file is `spare` bytes short of the limit. */
function nearlyFull(spare, letter = "x") {
  const figure = { ...withPart(BLANK_FIGURE, "torso", { shapes: [line(1000)] }), notes: "" };
  const room = MAX_FIGURE_BYTES - spare - JSON.stringify(JSON.parse(writeFigure(figure))).length;
  return { ...figure, notes: letter.repeat(room / bytesOf(letter).length) };
}

Deno.test("the running measure of a document is never short of its JSON", () =>
  fc.assert(
    fc.property(fc.jsonValue(), (value) => jsonLength(value) >= JSON.stringify(value).length),
    SEEDED,
  ));

Deno.test("a figure that fits in 8 MB only with its points as pairs is saved that way, and opens", async () => {
  const figure = nearlyFull(-4000);
  const { value } = await readFigure(bytesOf(writeFigure(figure)));
  assert.deepEqual(value.body_parts.torso.shapes, figure.body_parts.torso.shapes);
});

Deno.test("the writers count bytes, not characters, and refuse to write what would not open", async () => {
  assert.equal((await readFigure(bytesOf(writeFigure(nearlyFull(0, "語"))))).value.version, "1.5");
  assert.throws(() => writeFigure(nearlyFull(-9000, "語")), /larger than the limit of 8 MB/);
  assert.throws(() => writeScene({ ...sceneOf([]), title: "語".repeat(6 * MEGABYTE) }), /limit of 16 MB/);
});

Deno.test("the editor refuses an edit or a file that it could not save, and keeps the drawing", () => {
  const { session, news } = sitDown(nearlyFull(0));
  const before = session.figure;
  const tried = [{ shapes: [line(2000)] }, { shapes: [line(2, 1e5)], scale: { x: 1000, y: 1 } }]
    .map((part) => session.commit(withPart(before, "head", part)));
  assert.throws(() => session.open(nearlyFull(-9000)), /limit of 8 MB/);
  assert.deepEqual([tried, news.overLimit, session.figure === before], [[false, false], 2, true]);
  assert.ok(session.commit(withPart(before, "torso", { shapes: [line(10)] })));
});

Deno.test("the director refuses an edit past any limit of the reader", () => {
  const hill = (id, count) => ({ id, type: "terrain", x: 0, y: 0, points: line(count).points });
  const scene = sceneOf([]);
  const { session, refusals } = openDesk(scene);
  const speaker = { id: "ada", type: "actor", x: 0, y: 0, say: "a".repeat(2001) };
  session.commit(sceneOf([hill("a", 100_001), hill("b", 100_000)]));
  session.commit(sceneOf([{ id: "far", type: "area", x: 2e7, y: 0 }]));
  session.commit(sceneOf([speaker]));
  const large = nearlyFull(-1000);
  session.commit({ ...scene, figures: { one: large, two: large } });
  assert.match(refusals.join("\n"), /200000 points.*\n.*at most 10000000.*\n.*2000 characters.*\n.*16 MB/);
  assert.equal(session.scene, scene);
});
