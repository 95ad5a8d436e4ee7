// Runs long work in short stretches, so that it never blocks a page. The caller brings the clock.

/** Work that yields after each small step, and yields a promise when it has to wait. */
export type Work<Result = void> = Generator<Promise<unknown> | void, Result, void>;

export interface Pacing {
  /** Milliseconds. */
  now(): number;
  /** Resolves once the page has had a turn. */
  pause(): Promise<unknown>;
  /** Checked after every pause and wait; an aborted one rejects the work. */
  signal?: { throwIfAborted(): void };
}

const SLICE_MILLISECONDS = 12;
/** Of actors or bodies. A scene with fewer never pauses among them. */
const BATCH = 100;

/** Whether a loop should yield after the item at this place. */
export function endsBatch(place: number): boolean {
  return place % BATCH === BATCH - 1;
}

/** Does work that never has to wait, in one go. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Without `pacing`, it stops only to wait. Work that fits in one stretch is done before this returns. */
export async function inSlices<Result>(work: Work<Result>, pacing?: Pacing): Promise<Result> {
  let started = pacing?.now() ?? 0;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (!step.value && (!pacing || pacing.now() - started < SLICE_MILLISECONDS)) continue;
    await (step.value ?? pacing?.pause());
    pacing?.signal?.throwIfAborted();
    started = pacing?.now() ?? 0;
  }
}
