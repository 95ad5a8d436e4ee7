// The command line, run as a user runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { assertClose, jsonOf, ROOT, textOf } from "../../support/format-samples.js";
import { assertShowsRunner, cornerOf, decode, probe, RED_RUNNER } from "../../support/media.js";

const DOOR = "stickmen/door.scene.json";

async function stk(args, { input = "", hangUp = false } = {}) {
  const child = spawn(Deno.execPath(), ["run", "-A", "-q", "src/cli/main.ts", ...args], { cwd: ROOT });
  const result = { out: "", errors: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => hangUp ? child.stdout.destroy() : result.out += text);
  child.stderr.setEncoding("utf8").on("data", (text) => result.errors += text);
  child.stdin.end(input);
  const [status] = await once(child, "close");
  return { status, ...result };
}

const linesOf = ({ out }) => out.trim().split("\n").map((line) => JSON.parse(line));

async function inFolder(files, use) {
  const folder = await Deno.makeTempDir();
  try {
    for (const [name, text] of Object.entries(files)) await Deno.writeTextFile(`${folder}/${name}`, text);
    await use(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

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

/** Renders to a file whose name has this ending, and gives its bytes. */
async function rendered(folder, source, ending, options = "") {
  const output = `${folder}/out.${ending}`;
  const { status, errors } = await stk([
    "render",
    source,
    "-o",
    output,
    ...options.split(" ").filter(Boolean),
  ]);
  assert.deepEqual([status, errors], [0, ""]);
  return Deno.readFile(output);
}

Deno.test("render writes a PNG of a moment, or of a sheet", () =>
  inFolder({ "run.json": JSON.stringify(RED_RUNNER) }, async (folder) => {
    const still = await rendered(folder, `${folder}/run.json`, "png", "--at 1.2 --width 400");
    assert.partialDeepStrictEqual(probe(still), { codec: "png", width: 400, height: 160 });
    assert.equal(cornerOf(decode(still)[0])[3], 0);
    await assertShowsRunner(decode(still), { from: 1.2 });
    const sheet = await rendered(
      folder,
      `${folder}/run.json`,
      "PNG",
      "--sheet 4 --width 100 --background navy",
    );
    assert.partialDeepStrictEqual(probe(sheet), { width: 200, height: 2 * (40 + 22) });
  }));

Deno.test("render writes a GIF of a range, with every frame in its place", () =>
  inFolder({ "run.json": JSON.stringify(RED_RUNNER) }, async (folder) => {
    const options = "--from 0.5 --to 1.5 --fps 10 --width 400 --background #123456";
    const gif = await rendered(folder, `${folder}/run.json`, "gif", options);
    assert.partialDeepStrictEqual(probe(gif), {
      codec: "gif",
      width: 400,
      height: 160,
      frames: 10,
      seconds: 1,
    });
    assert.deepEqual(cornerOf(decode(gif).at(-1)), [0x12, 0x34, 0x56, 255]);
    await assertShowsRunner(decode(gif), { from: 0.5, fps: 10 });
  }));

Deno.test("a figure's GIF loops without a jump", () =>
  inFolder({}, async (folder) => {
    const frames = decode(await rendered(folder, "stickmen/kid.stk", "gif", "--gesture run --width 120"));
    const steps = frames.map(({ pixels }, index) =>
      pixels.reduce((sum, value, at) => sum + Math.abs(value - frames.at(index - 1).pixels[at]), 0)
    );
    const [acrossTheSeam, ...within] = steps;
    assert.ok(Math.min(...within) > 0 && acrossTheSeam < 1.1 * Math.max(...within), String(steps));
  }));
