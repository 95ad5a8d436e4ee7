// Waiting for conditions, events and frames. Nothing here sleeps and hopes.

/** Taken before any test spies on it. */
const requestFrame = requestAnimationFrame.bind(globalThis);

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** Resolves to the first truthy result of `check`, asked once a frame. */
export async function until(check, what = String(check)) {
  const deadline = performance.now() + 20000;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await frames();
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
    return requestFrame(callback);
  };
  await frames(count);
  globalThis.requestAnimationFrame = original;
  return requests;
}

export const untilNoFrames = () =>
  until(async () => await framesRequested() === 0, "no frames to be requested");
