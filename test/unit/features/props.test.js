import assert from "node:assert/strict";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { readScene } from "../../../src/core/scenes.ts";
import { PROP_KINDS } from "../../../src/features/objects/prop/kinds.ts";
import { MAX_PICTURE_BYTES } from "../../../src/format/limits.ts";
import { jsonOf } from "../../support/format-samples.js";
import { actor, sceneOf, walk } from "../engine/scenes.js";
import { act, film, prop } from "./things.js";

const THINGS = PROP_KINDS.slice(PROP_KINDS.indexOf("envelope"));
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><script>alert(1)</script></svg>';

Deno.test("things stay put, are walked past and handed over with no world and no physics", async () => {
  const things = [...THINGS, "🔑"].map((kind, at) => prop(kind, at * 100, at % 2 ? { y: -900 } : {}));
  const { run, frames, last, results } = await film([
    actor("a", -600, [walk(2400), act("give", { target: "b" })], { holding: "🎁" }),
    actor("b", 3200),
    ...things,
  ]);
  assert.equal(THINGS.length, 16);
  assert.deepEqual([results, runBehind(run).world], [["walk_to done", "give done"], null]);
  for (const { id } of things) assert.deepEqual(last[id], frames[0][id]);
});

Deno.test("`solid` turns a thing into an obstacle, and a box into scenery", async () => {
  const { last } = await film([
    actor("a", 0, [walk(2000)]),
    prop("box", 500, { solid: false }),
    prop("parcel", 1200, { solid: true, y: -900 }),
  ]);
  assert.ok(last.box.x === 500 && last.parcel.x > 2000 && last.parcel.y > -160);
});

Deno.test("a prop with no y stands on the ground, whatever its size and turn", async () => {
  const props = [
    prop("door", 0),
    prop("box", 0, { scale: 2 }),
    prop("book", 0, { rotation: 90 }),
    prop("🍕", 0, { width: 80 }),
  ];
  const { value } = await readScene(sceneOf([...props, prop("key", 0, { y: 0 })]));
  assert.deepEqual(value.objects.map(({ y }) => Math.round(y)), [-560, -300, -100, -40, 0]);
});

Deno.test("one emoji of any sort is a kind, and other words are not", async () => {
  const warningsOf = async (kind) => (await readScene(sceneOf([prop("it", 0, { kind })]))).warnings.length;
  for (const kind of ["🍕", "❤️", "👍🏽", "👩‍💻", "🇯🇵", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "Server"]) {
    assert.equal(await warningsOf(kind), 0, kind);
  }
  for (const kind of ["🍕🍕", "1", "pizza 🍕", "sever"]) assert.equal(await warningsOf(kind), 1, kind);
});

Deno.test("`holding` is an id, else the first free prop of a kind, else a new one", async () => {
  const holders = ["key", "spare", "Key", "key", "spare", "kye"].map((holding, at) =>
    actor(`a${at}`, 0, [], { holding })
  );
  const { value, warnings } = await readScene(
    sceneOf([...holders, prop("spare", 0, { kind: "key" }), prop("old", 0, { kind: "key" })]),
  );
  assert.deepEqual(value.objects.slice(0, 6).map(({ holding }) => holding), [
    "old",
    "spare",
    "key",
    "key-2",
    "spare",
    "kye",
  ]);
  assert.match(warnings[0].message, /already holds "spare"/);
  assert.match(warnings[1].message, /"kye" is neither.*"key"/);
  assert.deepEqual(await readScene(value), { value, warnings });
  const { objects } = (await createRun(value)).snapshot();
  assert.deepEqual([objects.a1.holding, objects.a4.holding, objects.a5.holding], ["spare", null, null]);
});

Deno.test("the stored sample plays through", async () => {
  const { objects, script } = jsonOf("test/fixtures/stored/scene-1-things.scene.json");
  const { results, warnings } = await film(objects, { script });
  assert.deepEqual([results, warnings], [script.map(({ type }) => `${type} done`), []]);
});

Deno.test("every thing is drawn, in its own colour and with its text unmirrored", async () => {
  const pictures = new Set();
  for (const kind of THINGS) {
    const svg = await renderSvg(
      sceneOf([prop("it", 0, { kind, color: "#123456", text: "a<b", facing: "left" })]),
    );
    assert.match(svg, /fill="#123456"/, kind);
    assert.match(svg, /<text [^>]*matrix\(\d[^>]*>a&#60;b</, kind);
    assert.doesNotMatch(svg, /NaN|undefined/, kind);
    pictures.add(svg);
  }
  assert.equal(pictures.size, THINGS.length);
});

Deno.test("an exported SVG holds the author's picture as an image, never as markup", async () => {
  const asked = [];
  const loadPicture = (url) => asked.push(url) && `<?xml version="1.0"?>\n<!-- <b> -->${SVG}`;
  const svg = await renderSvg(
    sceneOf([
      prop("a", 0, { kind: undefined, src: "logo.svg" }),
      prop("b", 400, { kind: undefined, src: "logo.svg" }),
    ]),
    { loadPicture },
  );
  const images = [...svg.matchAll(/<image [^>]*href="data:image\/svg\+xml;base64,([^"]+)"/g)];
  assert.deepEqual([asked, images.length, atob(images[0][1]).endsWith(SVG), svg.includes("<script")], [
    ["logo.svg"],
    2,
    true,
    false,
  ]);
});

Deno.test("a file that is no picture is refused with its cause and place", async () => {
  const cases = [
    ["<!doctype html><html><svg>", /neither an SVG nor a PNG/],
    [new Uint8Array([0xff, 0xd8, 0xff]), /neither an SVG nor a PNG/],
    ["", /neither an SVG nor a PNG/],
    ["<svg></svg>", /needs xmlns/],
    [new Uint8Array(MAX_PICTURE_BYTES + 1), /limit of 4 MB/],
  ];
  for (const [file, cause] of cases) {
    const loading = createRun(sceneOf([{ id: "logo", type: "prop", src: "logo.svg" }]), {
      loadPicture: () => file,
    });
    await assert.rejects(
      loading,
      ({ message }) => cause.test(message) && message.includes('"logo.svg" of "logo"'),
    );
  }
});
