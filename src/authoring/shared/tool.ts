// The shape of a pointer tool, and the state machine that drives one: idle, pressed, dragging.
// No DOM: elements translate their events into ToolPointers.

import { distance, type Vec } from "../../math/vec.ts";

/** `x` and `y` are in the world. */
export interface ToolPointer extends Vec {
  /** CSS pixels from the canvas's top left corner. */
  screen: Vec;
  /** World units a CSS pixel. */
  pixel: number;
  /** A finger, which needs bigger targets than a mouse or a pen. */
  coarse: boolean;
  shift: boolean;
  alt: boolean;
  /** Control, or Command on a Mac. */
  command: boolean;
  /** Milliseconds, from any origin. */
  time: number;
}

/** One press. It computes each `drag` from what it saw at the start, so `cancel` can rewind it. */
export interface Gesture {
  /** Drag from the first move, as a pencil does, not only once the pointer has clearly left. */
  eager?: boolean;
  drag?(pointer: ToolPointer): void;
  /** Released after a drag. */
  drop?(pointer: ToolPointer): void;
  /** Released without a drag. */
  click?(pointer: ToolPointer): void;
  /** Escape, a second finger, or a change of tool. */
  cancel?(): void;
}

export interface Tool {
  press(pointer: ToolPointer): Gesture | void;
  /** The pointer moves with nothing pressed; null when it leaves. */
  hover?(pointer: ToolPointer | null): void;
  /** Another tool takes over. */
  leave?(): void;
}

/** How far from a thing a press still hits it, in world units. */
export function reach(pointer: Pick<ToolPointer, "pixel" | "coarse">): number {
  return (pointer.coarse ? 16 : 7) * pointer.pixel;
}

export class ToolRunner {
  #tool: Tool;
  #press: { gesture: Gesture; start: ToolPointer; dragging: boolean } | null = null;

  constructor(tool: Tool) {
    this.#tool = tool;
  }

  get pressed(): boolean {
    return this.#press !== null;
  }

  get dragging(): boolean {
    return this.#press?.dragging ?? false;
  }

  /** Only an eager gesture has a use for the moves between two frames. */
  get wantsEverySample(): boolean {
    return this.#press?.gesture.eager ?? false;
  }

  use(tool: Tool): void {
    this.cancel();
    this.#tool.leave?.();
    this.#tool = tool;
  }

  down(pointer: ToolPointer): void {
    this.cancel();
    const gesture = this.#tool.press(pointer);
    if (gesture) this.#press = { gesture, start: pointer, dragging: false };
  }

  move(pointer: ToolPointer): void {
    const press = this.#press;
    if (!press) return this.#tool.hover?.(pointer);
    const wobble = press.gesture.eager ? 0 : pointer.coarse ? 8 : 3;
    press.dragging ||= distance(pointer.screen, press.start.screen) > wobble;
    if (press.dragging) press.gesture.drag?.(pointer);
  }

  up(pointer: ToolPointer): void {
    const press = this.#press;
    if (!press) return;
    this.move(pointer);
    this.#press = null;
    if (press.dragging) press.gesture.drop?.(pointer);
    else press.gesture.click?.(pointer);
  }

  /** The pointer has left the canvas. */
  out(): void {
    if (!this.#press) this.#tool.hover?.(null);
  }

  /** Rewinds the gesture under way, and says whether there was one. */
  cancel(): boolean {
    const press = this.#press;
    this.#press = null;
    press?.gesture.cancel?.();
    return press !== null;
  }
}
