// Lets a panel ask for an object, or a place, to be pointed out on the canvas.

import { objectAt } from "../../engine/hit-test.ts";
import { type Gesture, reach, type Tool, type ToolPointer } from "../shared/tool.ts";
import type { ObjectFilter } from "./rule-edits.ts";
import type { Session } from "./session.ts";

export interface PickRequest {
  /** What may be picked. A press on anything else is a press on a place. */
  accepts: ObjectFilter;
  onObject(id: string): void;
  /** Absent: only an object will do. */
  onPlace?(pointer: ToolPointer): void;
}

export class PickTool implements Tool {
  readonly #session: Session;
  readonly #request: PickRequest;
  readonly #onPicked: () => void;

  constructor(session: Session, request: PickRequest, onPicked: () => void) {
    this.#session = session;
    this.#request = request;
    this.#onPicked = onPicked;
  }

  hover(pointer: ToolPointer | null): void {
    const hovered = pointer ? this.#idAt(pointer) : undefined;
    this.#session.show({
      hovered,
      cursor: hovered ? "pointer" : "crosshair",
      pickable: this.#request.accepts,
    });
  }

  press(): Gesture {
    const pick = (pointer: ToolPointer): void => {
      const id = this.#idAt(pointer);
      if (id !== undefined) this.#request.onObject(id);
      else if (this.#request.onPlace) this.#request.onPlace(pointer);
      else return;
      this.#onPicked();
    };
    return { click: pick, drop: pick };
  }

  leave(): void {
    this.#session.show({});
  }

  /** Only what is asked for can be hit, so an area can be picked through an actor who stands in it. */
  #idAt(pointer: ToolPointer): string | undefined {
    const { state } = this.#session.run;
    const objects = state.objects.filter(({ source }) => this.#request.accepts(source));
    return objectAt({ ...state, objects }, pointer, { slop: reach(pointer), invisible: true })?.id;
  }
}
