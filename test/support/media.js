// Reads exported pictures and films with ffprobe and ffmpeg, and holds a scene whose frames can be told apart.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRun } from "../../src/core/create-run.ts";

/** From a file, since not every container can be read from a pipe. */
function readWith(program, bytes, before, after = []) {
  const file = Deno.makeTempFileSync({ prefix: "stk-" });
  try {
    Deno.writeFileSync(file, bytes);
    const args = ["-v", "error", ...before, "-i", file, ...after];
    const { error, stdout, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 28 });
    assert.ok(!error, `These tests need ${program}, which comes with FFmpeg: ${error?.message}`);
    assert.equal(stderr.toString(), "");
    return stdout;
  } finally {
    Deno.removeSync(file);
  }
}

/** `times` are when the frames start, in seconds. */
export function probe(bytes) {
  const entries = "stream=codec_name,width,height:format=duration:frame=pts_time";
  const { streams: [{ codec_name: codec, width, height }], format, frames } = JSON.parse(
    readWith("ffprobe", bytes, ["-of", "json", "-show_entries", entries]),
  );
  const times = frames.map((frame) => Number(frame.pts_time));
  return { codec, width, height, frames: frames.length, seconds: Number(format.duration), times };
}

/** Each frame as RGBA. */
export function decode(bytes) {
  const { codec, width, height } = probe(bytes);
  // FFmpeg's own VP9 decoder ignores transparency.
  const decoder = codec === "vp9" ? ["-c:v", "libvpx-vp9"] : [];
  const output = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];
  const all = readWith("ffmpeg", bytes, decoder, output);
  const size = width * height * 4;
  return Array.from({ length: all.length / size }, (_, index) => ({
    width,
    pixels: new Uint8Array(all.buffer, all.byteOffset + index * size, size),
  }));
}

/** The top left pixel, which is background. */
export const cornerOf = ({ pixels }) => [...pixels.subarray(0, 4)];

/** The mean x of the red pixels, or NaN. */
export function redCentre({ pixels, width }) {
  let sum = 0;
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 128 || pixels[at] - Math.max(pixels[at + 1], pixels[at + 2]) < 90) continue;
    sum += at / 4 % width;
    count++;
  }
  return sum / count;
}

/** At 400 pixels wide, the runner covers 20 of them in a tenth of a second. */
export const RED_RUNNER = {
  format: "stk-scene",
  version: 1,
  title: "A red runner",
  view: { x: -2000, y: -1500, width: 4000, height: 1600 },
  duration: 2,
  objects: [
    {
      id: "ada",
      type: "actor",
      x: -1600,
      y: 0,
      color: "red",
      actions: [{ type: "walk_to", x: 1700, gait: "run" }],
    },
  ],
};

/** Checks that each frame shows the runner where the simulation has her, so that none is dropped or doubled. */
export async function assertShowsRunner(frames, { from = 0, fps = 1 } = {}) {
  const { view } = RED_RUNNER;
  const run = await createRun(RED_RUNNER);
  assert.ok(frames.length);
  for (const [index, frame] of frames.entries()) {
    await run.seek(from + index / fps);
    const x = view.x + redCentre(frame) / frame.width * view.width;
    const joints = Object.values(run.snapshot().objects.ada.joints);
    const expected = joints.reduce((sum, joint) => sum + joint.x, 0) / joints.length;
    assert.ok(
      Math.abs(x - expected) < 30,
      `frame ${index} has her at ${x}, and the simulation at ${expected}`,
    );
  }
}
