import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SavedWork } from "../../../../src/authoring/shared/saved-work.ts";
import { readScene } from "../../../../src/core/scenes.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { textOf } from "../../../support/format-samples.js";

const SAMPLE = readFileSync(new URL("../../../fixtures/stored/saved-scene-1.json", import.meta.url), "utf8")
  .trim();
const EMPTY = '{"objects":[]}';

function storage(text = null) {
  return {
    text,
    getItem() {
      return this.text;
    },
    setItem(_key, value) {
      this.text = value;
    },
  };
}

const workIn = (store) => new SavedWork(() => store, "key", "scene");

Deno.test("the stored sample opens without warnings, and is written back as it was", async () => {
  const { status, document } = await workIn(storage(SAMPLE)).load(readScene);
  assert.deepEqual([status, document.warnings, document.value.objects.length], ["loaded", [], 5]);
  const fresh = storage();
  assert.equal(workIn(fresh).save(JSON.stringify(JSON.parse(SAMPLE).document)), "saved");
  assert.equal(fresh.text, SAMPLE);
});

Deno.test("a stored sample with its origin opens whole, and is written back as it was", async () => {
  const sample = textOf("test/fixtures/stored/saved-figure-1-origin.json").trim();
  const store = storage(sample);
  const work = new SavedWork(() => store, "key", "figure");
  const { document, origin } = await work.load(readFigure);
  assert.deepEqual([document.warnings, origin.name, origin.proportions.torso_length], [[], "reed.stk", 300]);
  store.text = null;
  work.save(JSON.stringify(JSON.parse(sample).document), { origin });
  assert.equal(store.text, sample);
});

Deno.test("what cannot be opened is never overwritten unasked", async () => {
  const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
  const records = [
    ["", /JSON/],
    ["{", /JSON/],
    ["null", /holds other data/],
    ["dark", /JSON/],
    [changed({ version: 2 }), /version 2, and this release opens 1/],
    [changed({ kind: "figure" }), /"figure", not a scene/],
    [changed({ document: { objects: 3 } }), /^objects: expected a list/],
  ];
  for (const [record, cause] of records) {
    const store = storage(record);
    const work = workIn(store);
    assert.deepEqual([(await work.load(readScene)).status, work.save(EMPTY), store.text], [
      "corrupt",
      "corrupt",
      record,
    ]);
    assert.match(work.cause, cause);
    assert.deepEqual([work.save(EMPTY, { overwrite: true }), work.save('{"title":"b"}')], ["saved", "saved"]);
  }
});

Deno.test("a tab that has not read the latest record cannot save over it", async () => {
  const store = storage();
  const [first, second] = [workIn(store), workIn(store)];
  await Promise.all([first.load(readScene), second.load(readScene)]);
  assert.deepEqual([first.save(EMPTY), first.changedElsewhere(), second.changedElsewhere()], [
    "saved",
    false,
    true,
  ]);
  assert.equal(second.save('{"title":"b"}'), "conflict");
  await second.load(readScene);
  assert.deepEqual([second.save('{"title":"b"}'), first.save('{"title":"a"}')], ["saved", "conflict"]);
});

Deno.test("full and blocked storage are told apart", async () => {
  const refuse = (name) => () => {
    throw new DOMException("No", name);
  };
  assert.equal(workIn({ ...storage(), setItem: refuse("QuotaExceededError") }).save(EMPTY), "full");
  const blocked = new SavedWork(refuse("SecurityError"), "key", "scene");
  assert.deepEqual([(await blocked.load(readScene)).status, blocked.save(EMPTY)], ["blocked", "blocked"]);
});
