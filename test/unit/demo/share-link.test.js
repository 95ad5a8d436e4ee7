import * as fc from "fast-check";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as links from "../../../demo/scripts/share-link.ts";
import { readScene } from "../../../src/core/scenes.ts";
import { MAX_OBJECTS, MAX_SCENE_BYTES } from "../../../src/format/limits.ts";
import { StkError } from "../../../src/format/problem.ts";
import { randomScene } from "../../fixtures/random-scene.js";
import { jsonOf, SEEDED, textOf } from "../../support/format-samples.js";
import { fragmentOf, sceneOf } from "../../support/share-links.js";

const { readShareLink, writeShareLink, MAX_LINK_LENGTH } = links;
const STORED = textOf("test/fixtures/stored/share-link-1.txt").trim();
const STORED_SCENE = jsonOf("test/fixtures/stored/share-link-1.scene.json");
const FIGURE = jsonOf("test/fixtures/stored/figure-1.5.stk");

const wearing = (figure) => sceneOf({ id: "ada", type: "actor", x: 0, y: 0, figure });
const loadNothing = (url) => assert.fail(`asked for ${url}`);
const refuses = (promise, message) => assert.rejects(promise, { name: "StkError", message });

Deno.test("a stored link opens whole", async () => {
  assert.deepEqual(await readShareLink(STORED), { value: STORED_SCENE, warnings: [] });
});

Deno.test("a stored link of markup opens whole, and any markup comes back from its link", async () => {
  const markup = textOf("test/fixtures/stored/share-link-2.markup.txt");
  assert.deepEqual(await readShareLink(textOf("test/fixtures/stored/share-link-2.txt").trim()), { markup });
  assert.deepEqual(await readShareLink(await links.writeMarkupLink(markup)), { markup });
  await refuses(readShareLink(fragmentOf(" ".repeat(MAX_SCENE_BYTES + 1), 2)), /16 MB/);
});

Deno.test("any scene comes back from its link, which needs no escaping", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.string({ unit: "grapheme" }), async (seed, words) => {
      const { value: scene } = await readScene({ ...randomScene(seed), title: `"${words}"` });
      const fragment = await writeShareLink(scene, loadNothing);
      assert.match(fragment, /^#scene=[\w.-]+$/);
      assert.deepEqual((await readShareLink(fragment)).value, scene);
    }),
    { ...SEEDED, numRuns: 40 },
  ));

Deno.test("a bundled figure goes by name, and any other travels inside", async () => {
  const bundled = wearing("stickmen/cat.stk");
  assert.deepEqual((await readShareLink(await writeShareLink(bundled, loadNothing))).value, bundled);
  const { value } = await readShareLink(await writeShareLink(wearing("art/me.stk"), () => FIGURE));
  assert.deepEqual(value, { ...wearing("art/me.stk"), figures: { "art/me.stk": FIGURE } });
});

Deno.test("a link that names any other figure is refused", async () => {
  const addresses = [
    "https://example.com/a.stk",
    "//example.com/stickmen/a.stk",
    "\\\\example.com\\a.stk",
    "/stickmen/cat.stk",
    "stickmen/../a.stk",
    "stickmen/%2e%2e/a.stk",
    "stickmen/cat.stk?to=a.stk",
    "data:application/json,{}",
  ];
  for (const address of addresses) {
    await refuses(readShareLink(fragmentOf(JSON.stringify(wearing(address)))), /^objects\[0\]\.figure: /);
  }
});

Deno.test("a link whose prop has a picture on another host is neither made nor read", async () => {
  const showing = (src) => sceneOf({ id: "logo", type: "prop", kind: "box", x: 0, y: 0, src });
  for (const src of ["https://example.com/a.png", "//example.com/a.png", "/\\example.com/a.png"]) {
    await refuses(readShareLink(fragmentOf(JSON.stringify(showing(src)))), /^objects\[0\]\.src: /);
    await refuses(writeShareLink(showing(src), loadNothing), /^objects\[0\]\.src: /);
  }
  const { value } = await readShareLink(await writeShareLink(showing("favicon.svg"), loadNothing));
  assert.equal(value.objects[0].src, "favicon.svg");
});

Deno.test("a link survives line breaks inside it and punctuation after it", async () => {
  for (const link of [STORED.replace(/.{60}/g, "$&\r\n"), STORED.replace(/.{60}/g, "$&%20"), `${STORED}).`]) {
    assert.deepEqual((await readShareLink(link)).value, STORED_SCENE);
  }
});

Deno.test("a link cut off anywhere says so", async () => {
  for (let length = "#scene=".length; length < STORED.length; length++) {
    await refuses(readShareLink(STORED.slice(0, length)), /cut off/);
  }
});

Deno.test("a stored link of a story opens whole, and a story that could fetch another host is refused", async () => {
  const story = textOf("test/fixtures/stored/share-link-3.story.txt");
  assert.deepEqual(await readShareLink(textOf("test/fixtures/stored/share-link-3.txt").trim()), { story });
  await refuses(
    readShareLink(fragmentOf("cast: Ada (https://example.org/a.stk)\nAda: Hi", 3)),
    /only the figures/,
  );
  await refuses(
    readShareLink(fragmentOf('Ada: <stk-rig src="//example.org"></stk-rig>', 3)),
    /look like markup/,
  );
});

Deno.test("a link of a later version is refused by its number", () =>
  refuses(readShareLink(STORED.replace("=1.", "=4.")), /version 4/));

Deno.test("a link has the limits of a file", async () => {
  assert.equal(links.MAX_SCENE_BYTES, MAX_SCENE_BYTES);
  const padded = (size) => fragmentOf(JSON.stringify(STORED_SCENE).replace(/[^ -~]/g, "?").padEnd(size));
  assert.equal((await readShareLink(padded(MAX_SCENE_BYTES))).value.title, STORED_SCENE.title);
  await refuses(readShareLink(padded(MAX_SCENE_BYTES + 1)), /16 MB/);
  const crowd = sceneOf(...Array(MAX_OBJECTS + 1).fill({ type: "actor" }));
  await refuses(readShareLink(fragmentOf(JSON.stringify(crowd))), /limit of 5,?000 objects/);
  await refuses(writeShareLink(crowd, loadNothing), /limit of 5,?000 objects/);
});

Deno.test("unpacking stops at the limit", async () => {
  // The checksum at the end is wrong, so a reader that got so far would call the link damaged.
  const link = fragmentOf(new Uint8Array(3 * MAX_SCENE_BYTES).fill(32));
  await refuses(readShareLink(`${link.slice(0, -10)}AAAAAAAAAA`), /16 MB/);
});

Deno.test("a link too long for a browser is neither made nor read, as the manual says", async () => {
  const noise = createHash("shake256", { outputLength: MAX_LINK_LENGTH }).digest("base64");
  const scene = { ...sceneOf(), notes: noise };
  await refuses(writeShareLink(scene, loadNothing), /too large for a link/);
  await refuses(readShareLink(fragmentOf(JSON.stringify(scene))), /limit of 1,000,000/);
  assert.match(textOf("docs/limits.md"), RegExp(`share link.* ${MAX_LINK_LENGTH.toLocaleString("en")} `));
});

const splice = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
const editsOf = (text) =>
  fc.array(fc.tuple(fc.nat(text.length), fc.constantFrom(0, 1, 1, 7, 1e6), fc.string({ maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  }).map((edits) => edits.reduce(splice, text));

Deno.test("fuzz: a mangled link gives its very scene, or a message about the link", () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        editsOf(STORED),
        fc.string({ unit: "binary" }).map((text) => `#scene=1.${text.length}.${text}`),
      ),
      (link) =>
        readShareLink(link).then(({ value }) => assert.deepEqual(value, STORED_SCENE), (error) => {
          assert.ok(error instanceof StkError, error);
          assert.match(error.message, /^This link /);
        }),
    ),
    { ...SEEDED, numRuns: 600 },
  ));

Deno.test("fuzz: a sound link around a mangled scene ends as that file would, or names a figure", () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(editsOf(JSON.stringify(STORED_SCENE)), fc.uint8Array()), async (content) => {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      const outcome = (reading) =>
        reading.catch((error) => (assert.ok(error instanceof StkError, error), error.message));
      const [linked, filed] = [
        await outcome(readShareLink(fragmentOf(bytes))),
        await outcome(readScene(bytes)),
      ];
      if (!(filed.value && /^objects\[\d+\]\.figure: /.test(linked))) assert.deepEqual(linked, filed);
    }),
    { ...SEEDED, numRuns: 300 },
  ));

Deno.test("a link carries a scene's moves", async () => {
  const scene = jsonOf("test/fixtures/stored/scene-1-moves.scene.json");
  assert.deepEqual(await readShareLink(await writeShareLink(scene, loadNothing)), {
    value: scene,
    warnings: [],
  });
});
