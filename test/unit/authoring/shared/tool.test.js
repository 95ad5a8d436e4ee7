import assert from "node:assert/strict";
import { ToolRunner } from "../../../../src/authoring/shared/tool.ts";

/** What a tool hears when a pointer goes down at 0, and then does these things. */
function heard(work, { eager, coarse } = {}) {
  const calls = [];
  const note = (name) => () => void calls.push(name);
  const gesture = {
    eager,
    drag: note("drag"),
    drop: note("drop"),
    click: note("click"),
    cancel: note("cancel"),
  };
  const runner = new ToolRunner({ press: () => gesture, hover: note("hover"), leave: note("leave") });
  const at = (x) => ({ x, y: 0, screen: { x, y: 0 }, coarse });
  runner.down(at(0));
  work(runner, at);
  return calls.join(" ");
}

Deno.test("a wobble is a click, more so for a finger, and never for an eager gesture", () => {
  assert.equal(heard((runner, at) => runner.up(at(2))), "click");
  assert.equal(heard((runner, at) => runner.up(at(6))), "drag drop");
  assert.equal(heard((runner, at) => runner.up(at(6)), { coarse: true }), "click");
  assert.equal(heard((runner, at) => runner.up(at(1)), { eager: true }), "drag drop");
});

Deno.test("a drag that comes back to its start is still a drag", () => {
  assert.equal(heard((runner, at) => (runner.move(at(9)), runner.up(at(0)))), "drag drag drop");
});

Deno.test("after a cancel or a change of tool, the release does nothing", () => {
  assert.equal(
    heard((runner, at) => (runner.move(at(9)), runner.cancel(), runner.move(at(20)), runner.up(at(20)))),
    "drag cancel hover",
  );
  assert.equal(heard((runner, at) => (runner.use({ press() {} }), runner.up(at(0)))), "cancel leave");
});
