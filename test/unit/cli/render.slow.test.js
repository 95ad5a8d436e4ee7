// The pictures of `stk render`, judged by what FFmpeg makes of them.

import assert from "node:assert/strict";
import { assertShowsRunner, cornerOf, decode, probe, RED_RUNNER } from "../../support/media.js";
import { inFolder, stk } from "./run-stk.js";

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
