// Keeps a page's method calls in order, although some of them take a while.

export class CallQueue {
  #unfinished: Promise<unknown> | null = null;

  /** Makes a call at once, or after those before it. One that returns a promise holds up those after it. */
  inTurn<Result>(call: () => Result | Promise<Result>): Result | Promise<Result> {
    const result = this.#unfinished ? this.#unfinished.then(call) : call();
    if (result instanceof Promise) {
      const release = (): void => {
        if (this.#unfinished === unfinished) this.#unfinished = null;
      };
      const unfinished: Promise<void> = this.#unfinished = result.then(release, release);
    }
    return result;
  }
}
