// The stages of the steady-play benchmark.

import { heapInUse } from "./heap.js";
import { runFrame, settle, takeOverFrames } from "./manual-frames.js";
import { playOnStage, sceneOf, times } from "./stages.js";

const VIEW = { x: 0, y: -4000, width: 12800, height: 7200 };

let stage;
let canvas;
takeOverFrames();

/** Each walks for longer than it is measured, and stays on its side of the view's edge. */
function walkers(count, left) {
  return times(count, (index) => {
    const x = left + 3000 * index / count;
    return { id: `a${left}-${index}`, type: "actor", x, y: 0, actions: [{ type: "walk_to", x: x + 9000 }] };
  });
}

export async function playWalkers(inView, outOfView) {
  const objects = [...walkers(inView, 400), ...walkers(outOfView, 50_000)];
  ({ stage, canvas } = await playOnStage(sceneOf(objects, { view: VIEW })));
}

export async function playLooping(address) {
  ({ stage, canvas } = await playOnStage(await (await fetch(address)).json(), "loop controls"));
}

/** Everyone is knocked over twice a second, so that no ragdoll sleeps. */
export async function playPileUp(count) {
  const actions = times(8, (turn) => ({ type: "ragdoll", at: turn / 2, vx: 0, vy: -900 }));
  const objects = times(
    count,
    (index) => ({ id: `a${index}`, type: "actor", x: 500 + index * 60, y: 0, actions }),
  );
  ({ stage, canvas } = await playOnStage(sceneOf(objects, { view: VIEW, duration: 2 })));
}

/** Plays frames without waiting for them to be rasterised. */
export async function play(frames) {
  for (let frame = 1; frame <= frames; frame++) {
    runFrame();
    if (frame % 600 === 0) await settle();
  }
}

export async function rewind() {
  await stage.seek(1);
}

/** Paths and bitmaps, once the crowd has its bitmaps. */
export async function shapesInAFrame() {
  await settle();
  await play(10);
  const pen = canvas.getContext("2d");
  let shapes = 0;
  for (const name of ["beginPath", "drawImage"]) {
    pen[name] = (...values) => (shapes++, CanvasRenderingContext2D.prototype[name].apply(pen, values));
  }
  runFrame();
  return shapes;
}

export async function heapBytes() {
  await settle();
  return heapInUse();
}

/** Each frame is as long as the last one took, as on a real display. Gives its cost, and the ticks that it played. */
export function strain(frames) {
  let length = 1000 / 60;
  return times(frames, () => {
    const before = stage.time;
    const started = performance.now();
    runFrame(length);
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    const cost = performance.now() - started;
    length = Math.max(cost, 1000 / 60);
    return { cost, ticks: Math.round((stage.time - before) * 60) };
  });
}
