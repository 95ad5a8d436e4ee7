import assert from "node:assert/strict";
import { History } from "../../../../src/authoring/shared/history.ts";

function undoAll(history) {
  const seen = [];
  while (history.undo()) seen.push(history.present);
  return seen;
}

Deno.test("a gesture is one step, however much it previews", () => {
  const history = new History("a");
  for (const shown of "bcd") history.preview(shown);
  assert.equal(history.commit(), true);
  assert.deepEqual(undoAll(history), ["a"]);
  history.redo();
  assert.equal(history.present, "d");
});

Deno.test("a rewound or empty gesture leaves no step, and keeps what could be redone", () => {
  const history = new History("a");
  history.commit("b");
  history.undo();
  history.preview("x");
  history.rewind();
  assert.equal(history.commit(), false);
  assert.deepEqual([history.present, history.canUndo, history.canRedo], ["a", false, true]);
  history.commit("c");
  assert.equal(history.canRedo, false);
});

Deno.test("steps merge by key until another step, an undo or a seal comes between", () => {
  const history = new History(0);
  history.commit(1, "nudge");
  history.commit(2, "nudge");
  history.seal();
  history.commit(3, "nudge");
  history.commit(4);
  history.undo();
  history.commit(5, "nudge");
  assert.deepEqual(undoAll(history), [3, 2, 0]);
});

Deno.test("only the latest 500 steps are kept", () => {
  const history = new History(0);
  for (let step = 1; step <= 600; step++) history.commit(step);
  assert.equal(undoAll(history).at(-1), 100);
});
