// The only parts of an overlay that take the pointer: an invisible handle over each figure and prop, by which
// the reader clicks it, or picks it up and throws it.

import type { Input, LiveObject } from "../../src/engine/state.ts";
import { addThrowSample, THROW_TIME } from "../../src/engine/throw-samples.ts";
import { type Box, boxAround, boxesOverlap } from "../../src/math/box.ts";
import { distance, subtract, times, type Vec } from "../../src/math/vec.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { bodyJoints } from "../../src/rig/joints.ts";
import type { StageFrame, StageHandle } from "../player/plugin.ts";
import type { PageSpace } from "./page-space.ts";

const MOST_GRIPS = 50;
/** CSS pixels that a press must move to be a drag, and the least that a handle measures. */
const DRAG_DISTANCE = 4;
const SMALLEST_GRIP = 24;
/** Units around the joints. */
const GIRTH = 90;

interface Sample extends Vec {
  time: number;
}

interface Hold {
  id: string;
  pointerId: number;
  /** In viewport pixels, oldest first. */
  samples: Sample[];
  isLifted: boolean;
}

/** An outstretched arm is left out: the page behind it should still take clicks. */
function reachOf(object: LiveObject): Box {
  if (object.type !== "actor") return object.box;
  const { head, hips, left_foot, right_foot } = bodyJoints(object.motion.body, object.figure.proportions);
  const { left, top, right, bottom } = boxAround([head, hips, left_foot, right_foot]);
  return {
    left: left - GIRTH,
    top: Math.min(top - GIRTH, object.box.top),
    right: right + GIRTH,
    bottom: Math.min(bottom + GIRTH, object.box.bottom),
  };
}

export class Grips {
  readonly element: HTMLElement = document.createElement("div");

  #stage: StageHandle;
  #space: PageSpace;
  #send: (input: Input) => void;
  #byId = new Map<string, HTMLElement>();
  #hold: Hold | null = null;

  constructor(stage: StageHandle, space: PageSpace, send: (input: Input) => void) {
    this.#stage = stage;
    this.#space = space;
    this.#send = send;
    const { element } = this;
    element.setAttribute("aria-hidden", "true");
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      element.addEventListener(type, (event) => this.#letGo(event));
    }
  }

  get isHolding(): boolean {
    return !!this.#hold?.isLifted;
  }

  /** Call it with each picture. */
  place({ camera, size, visible }: StageFrame): void {
    const { actors, movables } = this.#stage.run.state;
    const shown = [...actors, ...movables.filter(({ feature, mover }) => feature.traits.solid && !mover)]
      .filter(({ id, box }) => id === this.#hold?.id || boxesOverlap(box, visible)).slice(0, MOST_GRIPS);
    for (const [id, grip] of this.#byId) {
      if (shown.some((object) => object.id === id)) continue;
      this.#byId.delete(id);
      grip.remove();
      if (id === this.#hold?.id) this.#hold = null;
    }
    for (const object of shown) {
      const grip = this.#byId.get(object.id) ?? this.#addGrip(object.id);
      const { left, top, right, bottom } = reachOf(object);
      const width = Math.round(Math.max((right - left) * camera.zoom, SMALLEST_GRIP));
      const height = Math.round(Math.max((bottom - top) * camera.zoom, SMALLEST_GRIP));
      const foot = worldToPicture(camera, size, { x: (left + right) / 2, y: bottom });
      grip.style.translate = `${Math.round(foot.x - width / 2)}px ${Math.round(foot.y - height)}px`;
      grip.style.width = `${width}px`;
      grip.style.height = `${height}px`;
    }
  }

  /** The page has scrolled under a hand that has not moved. */
  followScroll(): void {
    if (this.isHolding) this.#send({ kind: "drag", ...this.#space.toWorld(this.#hold!.samples.at(-1)!) });
  }

  #addGrip(id: string): HTMLElement {
    const grip = this.element.appendChild(document.createElement("div"));
    grip.part.add("grip");
    grip.dataset.id = id;
    this.#byId.set(id, grip);
    return grip;
  }

  #press(event: PointerEvent): void {
    if (event.button || this.#hold) return;
    const grip = event.target as HTMLElement;
    // Or dragging would select the text behind.
    event.preventDefault();
    grip.setPointerCapture(event.pointerId);
    this.#hold = {
      id: grip.dataset.id!,
      pointerId: event.pointerId,
      samples: [sample(event)],
      isLifted: false,
    };
  }

  #move(event: PointerEvent): void {
    const hold = this.#hold;
    if (hold?.pointerId !== event.pointerId) return;
    const { id, samples } = hold;
    const now = sample(event);
    if (!hold.isLifted) {
      if (distance(now, samples[0]) < DRAG_DISTANCE) return;
      hold.isLifted = true;
      this.#send({ kind: "grab", id, ...this.#holdingPoint(id, samples[0]) });
    }
    addThrowSample(samples, now);
    this.followScroll();
  }

  /** A figure is held by the scruff wherever it is pressed: it may have walked on, and it dangles best so. */
  #holdingPoint(id: string, pressed: Vec): Vec {
    const object = this.#stage.run.state.byId.get(id);
    return object?.type === "actor"
      ? bodyJoints(object.motion.body, object.figure.proportions).neck
      : this.#space.toWorld(pressed);
  }

  #letGo(event: PointerEvent): void {
    const hold = this.#hold;
    if (hold?.pointerId !== event.pointerId) return;
    this.#hold = null;
    const isLifting = event.type === "pointerup";
    if (!hold.isLifted) return void (isLifting && this.#send({ kind: "click", id: hold.id }));
    const [first] = hold.samples;
    const seconds = (event.timeStamp - first.time) / 1000;
    const wasMoving = event.timeStamp - hold.samples.at(-1)!.time < THROW_TIME;
    const { x, y } = isLifting && wasMoving && seconds > 0
      ? times(subtract(sample(event), first), 1 / seconds / this.#space.zoom)
      : { x: 0, y: 0 };
    this.#send({ kind: "release", vx: x, vy: y });
  }
}

function sample({ clientX, clientY, timeStamp }: PointerEvent): Sample {
  return { x: clientX, y: clientY, time: timeStamp };
}
