// Sends a run's events to the page. A flood of them in one frame goes on in short stretches, in order.

import type { RunEvent } from "../../src/engine/events.ts";
import type { Work } from "../../src/engine/slices.ts";
import { relay } from "../shared/events.ts";
import { withoutBlocking } from "../shared/pacing.ts";

const MOST_A_FRAME = 2000;

export class EventRelay {
  readonly #host: EventTarget;
  #backlog: RunEvent[] = [];
  #left = Infinity;

  constructor(host: EventTarget) {
    this.#host = host;
  }

  /** The clock holds meanwhile, so that the page hears of a tick before the next is played. */
  get isBehind(): boolean {
    return this.#backlog.length > 0;
  }

  send(event: RunEvent): void {
    if (!this.isBehind && this.#left-- > 0) relay(this.#host, event);
    else if (this.#backlog.push(event) === 1) setTimeout(() => withoutBlocking(this.#catchUp()));
  }

  /** Only a frame's events are put off. A call such as `enqueue()` sends its own at once. */
  inFrame(play: () => void): void {
    this.#left = MOST_A_FRAME;
    try {
      play();
    } finally {
      this.#left = Infinity;
    }
  }

  *#catchUp(): Work {
    for (const event of this.#backlog) yield relay(this.#host, event);
    this.#backlog = [];
  }
}
