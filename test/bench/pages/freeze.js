// Loads and plays a heavy scene on a real stage.

import { CASES } from "../../support/heavy-scenes.js";
import { framesAskedFor, rasteriseFrames, takeOverFrames } from "./manual-frames.js";
import { playOnStage } from "./stages.js";

export { heapInUse } from "./heap.js";

const SECONDS = 1.5;

takeOverFrames();

let text;
let stage;
let canvas;

export function prepare(name, size) {
  text = JSON.stringify({ ...CASES[name].scene(size), duration: SECONDS });
}

/** From text, so that reading counts. It includes the unseen play that lays out the timeline. */
export async function load() {
  ({ stage, canvas } = await playOnStage(text, "controls"));
  // A trace leaves out a task that has not ended.
  await new Promise((resolve) => setTimeout(resolve));
}

/** Each frame is a task of its own. */
async function drawUntil(isDone) {
  do {
    await new Promise((resolve) => setTimeout(resolve));
    rasteriseFrames(1, [canvas]);
  } while (!isDone());
  await new Promise((resolve) => setTimeout(resolve));
}

export function play() {
  return drawUntil(() => stage.time >= SECONDS);
}

/** To just after a checkpoint, and on until the paused picture is drawn. */
export async function seekBack() {
  stage.pause();
  await stage.seek(SECONDS / 2);
  await drawUntil(() => !framesAskedFor());
}
