// Takes over the page's animation frames, so that one can be run, rasterised and timed by itself.

const FRAME = 1000 / 60;

const realFrame = requestAnimationFrame.bind(globalThis);
let waiting = new Map();
let lastId = 0;
let now = 0;

export function takeOverFrames() {
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
}

export function framesAskedFor() {
  return waiting.size;
}

export function runFrame(length = FRAME) {
  const callbacks = waiting;
  waiting = new Map();
  now += length;
  for (const callback of callbacks.values()) callback(now);
}

/** Lets the browser lay out, paint and call its observers. */
export async function settle() {
  for (let turn = 0; turn < 3; turn++) await new Promise(realFrame);
}

/** Reading a pixel makes the browser rasterise all that was drawn. */
export function rasteriseFrames(count, canvases) {
  const pens = canvases.map((canvas) => canvas.getContext("2d"));
  for (let frame = 0; frame < count; frame++) {
    runFrame();
    for (const pen of pens) pen.getImageData(0, 0, 1, 1);
  }
}

/** The pixels that are covered, counting part of a pixel as such. */
export function inkOf(canvases) {
  let ink = 0;
  for (const canvas of canvases) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 3; at < data.length; at += 4) ink += data[at] / 255;
  }
  return ink;
}
