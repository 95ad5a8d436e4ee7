// What counts as nothing: a tool refuses to open it, and does not keep it as recent work.

import assert from "node:assert/strict";
import { refuseEmptyScene } from "../../../../src/authoring/shared/refuse-empty.ts";
import { readScene } from "../../../../src/core/scenes.ts";

const read = async (contents) =>
  (await readScene({ format: "stk-scene", version: 1, objects: [], ...contents })).value;

Deno.test("a scene with only captions, or only moves, is someone's work", async () => {
  refuseEmptyScene(await read({ script: [{ type: "caption", text: "Long ago" }] }));
  refuseEmptyScene(await read({ moves: { duck: { keys: [{ at: 1, hips: { x: 0, y: -200 } }] } } }));
  const blank = await read({ script: [] });
  assert.throws(() => refuseEmptyScene(blank), /no scene to open/);
});
