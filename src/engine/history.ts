// What a seek needs: the run's timed inputs, and checkpoints to replay them from.

import { Checkpoints } from "./checkpoints.ts";
import type { Input } from "./state.ts";

export interface TimedInput {
  tick: number;
  input: Input;
}

const NO_INPUTS: readonly Input[] = [];

export class History {
  /** In order of time. */
  inputs: TimedInput[] = [];
  readonly checkpoints = new Checkpoints();

  get lastInputTick(): number {
    return this.inputs.at(-1)?.tick ?? -1;
  }

  inputsAt(tick: number): readonly Input[] {
    const { inputs } = this;
    if (tick > this.lastInputTick) return NO_INPUTS;
    let first = 0;
    for (let end = inputs.length; first < end;) {
      const middle = (first + end) >> 1;
      if (inputs[middle].tick < tick) first = middle + 1;
      else end = middle;
    }
    const found: Input[] = [];
    while (inputs[first]?.tick === tick) found.push(inputs[first++].input);
    return found;
  }

  addInput(tick: number, input: Input): void {
    this.dropInputsAfter(tick);
    this.checkpoints.dropAfter(tick);
    this.inputs.push({ tick, input });
  }

  dropInputsAfter(tick: number): void {
    if (this.lastInputTick <= tick) return;
    this.inputs = this.inputs.filter((timed) => timed.tick <= tick);
    this.checkpoints.dropAfter(tick);
    // A grab whose release was dropped ends here.
    const hand = this.inputs.findLast(({ input }) => input.kind === "grab" || input.kind === "release");
    if (hand?.input.kind === "grab") this.inputs.push({ tick, input: { kind: "release", vx: 0, vy: 0 } });
  }
}
