// Loads and plays a heavy scene on a real stage, and notes how long the page goes without a turn.

import { CASES } from "../../support/heavy-scenes.js";
import { heapInUse } from "./heap.js";
import { takeOverFrames, timeFrames } from "./manual-frames.js";
import { playOnStage } from "./stages.js";
import { longestBlockOf } from "./turns.js";

const SECONDS = 2;

takeOverFrames();

/** The scene is given as text, so that reading it counts. Loading includes the unseen play that finds its length. */
export async function measure(name, size) {
  const text = JSON.stringify({ ...CASES[name].scene(size), duration: SECONDS });
  const before = heapInUse();
  let playing;
  const loading = await longestBlockOf(async () => playing = await playOnStage(text, "controls"));
  const frames = Array.from({ length: SECONDS * 60 }, () => timeFrames(1, [playing.canvas]));
  return {
    loading: loading.longestBlock,
    frame: Math.max(...frames),
    total: frames.reduce((sum, frame) => sum + frame, loading.total),
    bytes: heapInUse() - before,
  };
}
