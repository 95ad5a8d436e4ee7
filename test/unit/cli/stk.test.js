// The command line, run as a user runs it.

import assert from "node:assert/strict";
import { assertClose, jsonOf, textOf } from "../../support/format-samples.js";
import { inFolder, stk } from "./run-stk.js";

const DOOR = "stickmen/door.scene.json";

const linesOf = ({ out }) => out.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("check warns of a timer's action that nobody would perform", async () => {
  const actions = [{ type: "signal", name: "go" }, { type: "jump", actor: "ada" }, { type: "jump" }];
  const input = JSON.stringify({
    objects: [{ type: "actor", id: "ada" }],
    rules: [{ trigger: { type: "timer", params: { seconds: 1 } }, actions }],
  });
  const { status, errors } = await stk(["check", "-"], { input });
  assert.equal(status, 0);
  assert.match(errors, /^[^\n]*warning: rules\[0\]\.actions\[2\]: .*needs an actor\n$/);
});

Deno.test("check goes through every file and the figures that a scene names", () =>
  inFolder({
    "my robot.stk": textOf("stickmen/robot.stk"),
    "broken.stk": '{\n"version" 1}',
    "good.json": JSON.stringify({
      objects: [{ type: "actor", figure: "my%20robot.stk?v=2", colour: "red" }],
    }),
    "bad.json": JSON.stringify({ objects: [{ type: "actor", figure: "broken.stk" }] }),
  }, async (folder) => {
    const { status, out, errors } = await stk([
      "check",
      `${folder}/bad.json`,
      "absent.stk",
      `${folder}/good.json`,
    ]);
    assert.deepEqual([status, out], [1, `${folder}/good.json: ok\n`]);
    assert.deepEqual(errors.replaceAll(`${folder}/`, "").trim().split("\n"), [
      'bad.json: error: objects[0].figure: broken.stk: line 2, column 11: broken JSON: expected a colon, found "1"',
      "absent.stk: error: no such file or folder",
      'good.json: warning: objects[0].colour: unknown key; did you mean "color"?',
    ]);
    assert.equal((await stk(["check", `${folder}/good.json`])).status, 0);
  }));

Deno.test("mount prints the expected points of a figure on standard input", async () => {
  const stem = "test/fixtures/figures/v1.5-placed";
  const { out } = await stk(["mount", "-"], { input: textOf(`${stem}.stk`) });
  assertClose(JSON.parse(out), jsonOf(`${stem}.mounted.json`), 1e-6);
});

Deno.test("run prints the events of exactly so many seconds, then a snapshot", async () => {
  const lines = linesOf(await stk(["run", DOOR, "--seconds", "20"]));
  assert.equal(lines.filter(({ type, source }) => type === "entered_area" && source === "ada").length, 2);
  assert.equal(lines.filter(({ type }) => type === "rule_fired").length, 2);
  assert.deepEqual([lines.at(-1).type, lines.at(-1).tick], ["snapshot", 1200]);
});

Deno.test("run --trace prints one snapshot a tick", async () => {
  const lines = linesOf(await stk(["run", DOOR, "--seconds", "0.05", "--trace"]));
  assert.deepEqual(lines.filter(({ type }) => type === "snapshot").map(({ tick }) => tick), [1, 2, 3]);
});

Deno.test("run stops quietly when its reader hangs up", async () => {
  const { status, errors } = await stk(["run", DOOR, "--seconds", "3600", "--trace"], { hangUp: true });
  assert.deepEqual([status, errors], [0, ""]);
});

Deno.test("render writes a still, or a sheet of so many frames", () =>
  inFolder({}, async (folder) => {
    await stk(["render", "stickmen/robot.stk", "--at", "1", "-o", `${folder}/robot.svg`]);
    assert.match(await Deno.readTextFile(`${folder}/robot.svg`), /^<svg[^]*<path/);
    assert.match((await stk(["render", "stickmen/basic.stk", "--mood", "angry"])).out, /#f0383b/);
    assert.equal((await stk(["render", DOOR, "--sheet", "6"])).out.match(/<svg/g).length, 1 + 6);
  }));

Deno.test("a mistake gets one line on standard error", async () => {
  const cases = [
    [["mount", DOOR], 1, /a scene, not a figure/],
    [["rendr"], 2, /did you mean "render"/],
    [["run", DOOR, "--seconds", "3601"], 2, /from 0 to 3600/],
    [["render", DOOR, "-o", "absent/out.svg"], 1, /cannot write/],
    [["render", DOOR, "-o", "absent/out.jpg"], 2, /must end in .svg or .png or .gif/],
    [["render", DOOR, "-o", "absent/out.gif", "--at", "1"], 2, /use --from and --to/],
    [["render", DOOR, "-o", "absent/out.gif", "--from", "99"], 1, /not before the scene's end/],
    [["render", DOOR, "-o", "absent/out.gif", "--to", "601"], 1, /the limit is 600/],
    [["render", DOOR, "-o", "absent/out.png", "--font", "No Such Sans"], 1, /no font named/],
    [["render", "stickmen/cat.stk", "--mood", "hapy"], 2, /did you mean "happy"/],
    [["render", "stickmen/cat.stk", "--gesture", "wav"], 2, /did you mean "wave"/],
  ];
  for (const [args, expected, message] of cases) {
    const { status, out, errors } = await stk(args);
    assert.deepEqual([status, out, errors.trim().split("\n").length], [expected, "", 1]);
    assert.match(errors, message);
  }
});

Deno.test("--version and --help", async () => {
  assert.equal((await stk(["--version"])).out, `${jsonOf("package.json").version}\n`);
  assert.match((await stk(["render", "--help"])).out, /--sheet N/);
});

Deno.test("check reads a move's file, and render has a figure do it", () =>
  inFolder({ "odd.move.json": '{ "keys": [{ "at": 1, "left_hand": "eye" }] }' }, async (folder) => {
    const flip = "stickmen/backflip.move.json";
    const [checked, drawn, standing] = await Promise.all([
      stk(["check", flip, `${folder}/odd.move.json`]),
      stk(["render", "stickmen/kid.stk", "--gesture", flip, "--at", "1.1"]),
      stk(["render", "stickmen/kid.stk", "--gesture", flip]),
    ]);
    assert.deepEqual([checked.status, checked.out], [1, `${flip}: ok\n`]);
    assert.match(checked.errors, /odd.move.json: error: keys\[0\].left_hand: .*did you mean "eyes"/);
    assert.deepEqual([drawn.status, drawn.errors], [0, ""]);
    assert.notEqual(drawn.out, standing.out);
  }));
