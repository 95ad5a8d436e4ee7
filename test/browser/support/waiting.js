// Waiting for conditions, events and frames. Nothing here sleeps and hopes.

/** Taken before any test spies on it. */
const requestFrame = requestAnimationFrame.bind(globalThis);

/** Under Mocha's timeout, so that the message says what was awaited. */
const PATIENCE_MS = 50_000;

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** Resolves to the first truthy result of `check`, asked once a frame. It gives up even if frames stop. */
export async function until(check, what = String(check)) {
  let timer, frame = 0;
  const late = new Promise((_, reject) => {
    const giveUp = () => reject(new Error(`Gave up after ${frame} frames, waiting for: ${what}`));
    timer = setTimeout(giveUp, PATIENCE_MS);
  });
  try {
    for (;; frame++) {
      const result = await Promise.race([check(), late]);
      if (result) return result;
      await Promise.race([frames(), late]);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The `detail` of the next such event that `matches`. */
export function nextEvent(target, name, matches = () => true) {
  return new Promise((resolve) => {
    target.addEventListener(name, function listener({ detail }) {
      if (!matches(detail)) return;
      target.removeEventListener(name, listener);
      resolve(detail);
    });
  });
}

/** A live list of `{ type, ...detail }` for each of the named events. */
export function recordEvents(target, ...names) {
  const events = [];
  for (const name of names) {
    target.addEventListener(name, ({ type, detail }) => events.push({ ...detail, type }));
  }
  return events;
}

/** How many animation frames the page asks for over the next `count` frames. */
export async function framesRequested(count = 6) {
  const original = globalThis.requestAnimationFrame;
  let requests = 0;
  globalThis.requestAnimationFrame = (callback) => {
    requests++;
    return original(callback);
  };
  await frames(count);
  globalThis.requestAnimationFrame = original;
  return requests;
}

export const untilNoFrames = () =>
  until(async () => await framesRequested() === 0, "no frames to be requested");
