// Loads and plays a heavy scene on a real stage.

import { CASES } from "../../support/heavy-scenes.js";
import { rasteriseFrames, takeOverFrames } from "./manual-frames.js";
import { playOnStage } from "./stages.js";

export { heapInUse } from "./heap.js";

const SECONDS = 1.5;

takeOverFrames();

let text;
let canvas;

export function prepare(name, size) {
  text = JSON.stringify({ ...CASES[name].scene(size), duration: SECONDS });
}

/** From text, so that reading counts. It includes the unseen play that lays out the timeline. */
export async function load() {
  ({ canvas } = await playOnStage(text, "controls"));
  // A trace leaves out a task that has not ended.
  await new Promise((resolve) => setTimeout(resolve));
}

/** Each frame is a task of its own. */
export async function play() {
  for (let frame = 0; frame < SECONDS * 60; frame++) {
    await new Promise((resolve) => setTimeout(resolve));
    rasteriseFrames(1, [canvas]);
  }
}
