import assert from "node:assert/strict";
import {
  MAX_RECENT_CHARACTERS,
  MAX_RECENT_ENTRIES,
  RecentWork,
} from "../../../../src/authoring/shared/recent-work.ts";
import { readScene } from "../../../../src/core/scenes.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { jsonOf } from "../../../support/format-samples.js";

function storage(items = {}, quota = Infinity) {
  return {
    items,
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (Object.values({ ...items, [key]: value }).join("").length > quota) {
        throw new DOMException("No room", "QuotaExceededError");
      }
      items[key] = value;
    },
  };
}

const tabOn = (store, key = "site:figure") => new RecentWork(() => store, key);
const work = (name, kind = "figure", text = name) => ({ kind, name, text });
const names = (recent, ...kinds) => recent.list(...kinds).map(({ name }) => name);

Deno.test("the stored sample of recent work opens whole", async () => {
  const recent = tabOn(storage(jsonOf("test/fixtures/stored/recent-work-1.json")));
  const [draft, scene, figure] = recent.list("figure", "scene", "draft");
  assert.deepEqual([draft.name, scene.name, figure.name], ["Your draft", "door.scene.json", "reed.stk"]);
  assert.equal(draft.text, '<stk-rig gesture="wave">\n');
  assert.equal((await readScene(scene.text)).value.objects.length, 5);
  assert.deepEqual(Object.keys((await readFigure(figure.text)).value.body_parts), ["torso"]);
});

Deno.test("tabs and tools of one group see each other's work, newest first, and each text once", () => {
  const store = storage();
  const [editor, playground] = [tabOn(store), tabOn(store, "site:playground")];
  editor.keep(work("a"));
  playground.keep(work("b"));
  playground.keep(work("c", "draft"));
  editor.keep(work("a again", "figure", "a"));
  assert.deepEqual(names(playground, "figure"), ["a again", "b"]);
  assert.deepEqual(names(editor, "draft", "scene"), ["c"]);
  assert.deepEqual(names(tabOn(store, "shop"), "figure", "draft"), []);
  editor.clear("figure");
  assert.deepEqual(names(playground, "figure", "draft"), ["c"]);
});

Deno.test("work kept under an id replaces its earlier state", () => {
  const recent = tabOn(storage());
  for (const text of ["h", "he", "hey"]) recent.keep(work(text, "draft"), "typing");
  assert.deepEqual(names(recent, "draft"), ["hey"]);
});

Deno.test("the oldest work goes first, by count within its kind and by size overall", () => {
  const store = storage({ theme: "dark" });
  const recent = tabOn(store);
  recent.keep(work("scene", "scene"));
  for (let index = 0; index < 30; index++) recent.keep(work(`${index}`));
  const kept = names(recent, "figure");
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [MAX_RECENT_ENTRIES, "29", "18"]);
  assert.deepEqual(names(recent, "scene"), ["scene"]);

  for (const name of "xyz") recent.keep(work(name, "draft", name.repeat(0.4 * MAX_RECENT_CHARACTERS)));
  assert.deepEqual(names(recent, "draft"), ["z", "y"]);
  assert.ok(Object.values(store.items).join("").length <= MAX_RECENT_CHARACTERS);
  assert.equal(store.items.theme, "dark");
});

Deno.test("what storage refuses is reported, costs no other work, and lasts as long as the page", () => {
  const small = storage({}, 300);
  const blocked = new RecentWork(() => {
    throw new DOMException("No", "SecurityError");
  }, "site");
  const cases = [[tabOn(small), 300, "full"], [tabOn(storage()), MAX_RECENT_CHARACTERS, "full"], [
    blocked,
    1,
    "blocked",
  ]];
  for (const [recent, size, answer] of cases) {
    recent.keep(work("old"));
    assert.equal(recent.keep(work("new", "figure", "x".repeat(size))), answer);
    assert.deepEqual(names(recent, "figure"), ["new", "old"]);
  }
  assert.deepEqual(names(tabOn(small), "figure"), ["old"]);
});

Deno.test("a damaged record, or a later version's, is skipped and left alone", () => {
  const later = JSON.stringify({ format: "stk-recent-work", version: 2, ...work("later"), time: 1 });
  const foreign = { "stk-recent-work:site:figure:a": "{", "stk-recent-work:site:figure:b": later };
  const store = storage({ ...foreign });
  for (let index = 0; index < 20; index++) tabOn(store).keep(work(`${index}`));
  assert.equal(names(tabOn(store), "figure").length, MAX_RECENT_ENTRIES);
  tabOn(store).clear("figure");
  assert.deepEqual(store.items, foreign);
});
