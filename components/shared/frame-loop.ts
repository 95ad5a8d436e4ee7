// The one animation loop of a page. It lives on the global object, so two copies of the kit share
// it, and it asks for no frame while nobody is waiting for one.

/**
 * `elapsed` is the milliseconds since this callback's last frame: 0 on its first, and never so
 * many that a return to the tab fast-forwards. Return true to be called on the next frame too.
 */
export type FrameCallback = (elapsed: number) => boolean | void;

interface Loop {
  /** Each callback, and the time of its last frame. */
  waiting: Map<FrameCallback, number>;
  request: number;
}

/** Below ten frames a second, time slows down. */
const LONGEST_FRAME = 100;

const loop = (globalThis as { [key: symbol]: Loop })[Symbol.for("stk-kit.frames")] ??= {
  waiting: new Map(),
  request: 0,
};

/** Asking again before the frame comes changes nothing. */
export function requestFrames(callback: FrameCallback): void {
  if (!loop.waiting.has(callback)) loop.waiting.set(callback, 0);
  loop.request ||= requestAnimationFrame(runFrame);
}

export function cancelFrames(callback: FrameCallback): void {
  loop.waiting.delete(callback);
  if (loop.waiting.size || !loop.request) return;
  cancelAnimationFrame(loop.request);
  loop.request = 0;
}

function runFrame(now: number): void {
  const { waiting } = loop;
  loop.request = 0;
  for (const callback of [...waiting.keys()]) {
    const last = waiting.get(callback);
    if (last === undefined) continue;
    // Taken out first, so that a request made during the call is kept whatever the call returns.
    waiting.delete(callback);
    try {
      if (callback(last && Math.min(now - last, LONGEST_FRAME))) waiting.set(callback, now);
    } catch (error) {
      reportError(error);
    }
  }
  if (waiting.size) loop.request ||= requestAnimationFrame(runFrame);
}
