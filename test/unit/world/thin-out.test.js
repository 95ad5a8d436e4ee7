import assert from "node:assert/strict";
import { renderSvg } from "../../../src/core.ts";
import { thinOut } from "../../../src/features/objects/terrain/thin-out.ts";
import { boxAround } from "../../../src/math/box.ts";
import { polygonHolds } from "../../../src/math/polygon.ts";
import { hills, star } from "../../support/heavy-scenes.js";
import { between, sweep } from "./watch.js";

const outlineOf = ({ objects: [{ points }] }) => points.map(([x, y]) => ({ x, y }));
const HILLS = outlineOf(hills(5000));

Deno.test("a near view of long terrain shows the same shape, from a few of its corners", () =>
  sweep({ left: between(-4000, 99000), top: between(-900, -100) }, [], ({ left, top }) => {
    const view = { left, top, right: left + 3000, bottom: top + 500 };
    const drawn = thinOut(HILLS, view);
    assert.ok(drawn.length < 200, `${drawn.length} corners`);
    for (let at = 0; at < 50; at++) {
      const point = { x: left + at * 60 + 0.5, y: top + at * 37 % 500 + 0.5 };
      assert.equal(polygonHolds(drawn, point), polygonHolds(HILLS, point));
    }
  }));

Deno.test("a far view keeps the reach of the whole", () => {
  for (const outline of [HILLS, outlineOf(star(20_000))]) {
    const drawn = thinOut(outline, boxAround(outline));
    assert.deepEqual(boxAround(drawn), boxAround(outline));
    assert.ok(drawn.length <= 3200);
  }
});

Deno.test("a picture of a star does not grow with its points", async () => {
  const [few, many] = await Promise.all([2000, 20_000].map((count) => renderSvg(star(count))));
  assert.ok(many.length < 1.5 * few.length);
});
