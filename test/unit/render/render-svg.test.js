import assert from "node:assert/strict";
import { createRun } from "../../../src/core/create-run.ts";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { exactClock } from "../../../src/render/clock-text.ts";
import { jsonOf, refusal, textOf } from "../../support/format-samples.js";

const DOOR = jsonOf("test/fixtures/scenes/door.scene.json");
const count = (svg, pattern) => svg.split(pattern).length - 1;

Deno.test("a still shows the speech of its moment", async () => {
  assert.doesNotMatch(await renderSvg(DOOR), /You made it/);
  assert.match(await renderSvg(DOOR, { at: 2.3 }), />You made it!<\/text>/);
});

Deno.test("a run is drawn as it stands, and left so", async () => {
  const run = await createRun(DOOR);
  run.step(138);
  const before = run.snapshot();
  assert.equal(await renderSvg(run), await renderSvg(DOOR, { at: 2.3 }));
  assert.equal(await renderSvg(run, { at: 1 }), await renderSvg(DOOR, { at: 1 }));
  assert.deepEqual(run.snapshot(), before);
});

Deno.test("a figure is drawn from its file's text, in the ink asked for", async () => {
  const svg = await renderSvg(textOf("stickmen/basic.stk"), { width: 200, background: "#123456" });
  assert.match(svg, /^<svg[^>]* width="200" height="200"/);
  assert.match(svg, /fill="#123456"/);
  assert.match(await renderSvg(textOf("stickmen/basic.stk"), { at: 5 }), /<path/, "it has not fallen away");
  assert.match(await renderSvg(DOOR, { ink: "tomato" }), /stroke="tomato"/);
});

Deno.test("a sheet has its frames, from the start to the time given", async () => {
  const svg = await renderSvg(DOOR, { sheet: 5, at: 4 });
  assert.equal(count(svg, "<svg x="), 5);
  assert.deepEqual(svg.match(/\d\d:\d\d\.\d\d/g), [0, 1, 2, 3, 4].map((second) => `00:0${second}.00`));
});

Deno.test("users' text stays text", async () => {
  const text = `</svg><script>"$&`;
  const scene = {
    title: text,
    objects: [{ type: "actor", say: text }, { type: "prop", kind: "sign", x: 900, text }],
  };
  for (const sheet of [undefined, 2]) {
    const svg = await renderSvg(scene, { sheet, at: 0 });
    assert.doesNotMatch(svg, /<script/);
    assert.equal(count(svg, "</svg>"), 1 + (sheet ?? 0));
  }
});

Deno.test("what is out of view is not drawn, nor are areas", async () => {
  const scene = { view: { x: -1000, y: -1200, width: 2000, height: 1400 }, objects: [{ type: "actor" }] };
  const more = [{ type: "actor", x: 5000 }, { type: "area", width: 500, height: 500 }];
  assert.equal(await renderSvg({ ...scene, objects: [...scene.objects, ...more] }), await renderSvg(scene));
});

Deno.test("bad options are refused by name", async () => {
  for (
    const [path, value] of [["sheet", 0], ["sheet", 1e6], ["width", NaN], ["at", -1], ["background", '"><a']]
  ) {
    await refusal(renderSvg(DOOR, { [path]: value }), /expected|not a colour/, { path });
  }
  await refusal(renderSvg(DOOR, { at: 3601 }), /^at: .* 0 to 3600/);
});

Deno.test("the clock is cut, not rounded", () => {
  assert.deepEqual([0, 59, 255, 3599, 3600, 216000].map(exactClock), [
    "00:00.00",
    "00:00.98",
    "00:04.25",
    "00:59.98",
    "01:00.00",
    "60:00.00",
  ]);
});

Deno.test("a sheet is refused when a side or its text would be too large", async () => {
  await assert.rejects(
    renderSvg(DOOR, { sheet: 400, width: 16384 }),
    /327680 × \d+, and the limit is 16384 a side/,
  );
  const src = `data:image/png;base64,${"A".repeat(3_000_000)}`;
  const scene = { objects: [{ type: "prop", src, x: 0, y: -200, frozen: true }] };
  await assert.rejects(renderSvg(scene, { sheet: 400, at: 0 }), /limit of 64 MB: ask for fewer frames/);
});
