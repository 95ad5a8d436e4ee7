// Places one thing. The ghost that follows the pointer is the very object that a click adds.

import { traitsOf } from "../../features/lookup.ts";
import type { SceneObject } from "../../format/scene.ts";
import { boxAround, boxCentre } from "../../math/box.ts";
import type { Vec } from "../../math/vec.ts";
import { defaultMountedFigure } from "../../rig/default-figure.ts";
import { mountFigure } from "../../rig/mount.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";
import { hipHeight } from "../../rig/stature.ts";
import { groundBelow } from "../../world/routes.ts";
import { type Gesture, reach, type Tool, type ToolPointer } from "../shared/tool.ts";
import { pointOnGrid, snappedShift, snaps, snapShape, snapTargets } from "./aim.ts";
import { spawn, type Spawnable } from "./palette.ts";
import type { Marks, Session } from "./session.ts";
import { movedBy } from "./transform.ts";

const ORIGIN_BOX = boxAround([{ x: 0, y: 0 }]);
/** CSS pixels. A drag shorter than this was meant as a click. */
const SMALLEST_DRAWN = 12;

export class PlaceTool implements Tool {
  readonly #session: Session;
  readonly #spawnable: Spawnable;
  readonly #figure: MountedFigure;
  readonly #onPlaced: () => void;

  constructor(session: Session, spawnable: Spawnable, onPlaced: () => void) {
    this.#session = session;
    this.#spawnable = spawnable;
    this.#figure = spawnable.figure ? mountFigure(spawnable.figure.drawing) : defaultMountedFigure();
    this.#onPlaced = onPlaced;
  }

  hover(pointer: ToolPointer | null): void {
    this.#session.show(pointer ? this.#ghostAt(pointer) : {});
  }

  press(press: ToolPointer): Gesture {
    const session = this.#session;
    const place = (): void => this.place();
    this.hover(press);
    return {
      drag: (pointer) => session.show(this.#drawn(press, pointer) ?? this.#ghostAt(pointer)),
      drop: place,
      click: place,
      cancel: () => session.show({}),
    };
  }

  /** Adds what the ghost shows. */
  place(): void {
    const session = this.#session;
    const { ghost } = session.marks;
    if (!ghost) return;
    const { scene, id } = spawn(session.scene, this.#spawnable, ghost.object);
    if (session.commit(scene)) session.select([id]);
    this.#onPlaced();
  }

  leave(): void {
    this.#session.show({});
  }

  #marks(object: SceneObject, guides?: Marks["guides"]): Marks {
    return { ghost: { object, figure: this.#figure }, guides, cursor: "crosshair" };
  }

  #ghostAt(pointer: ToolPointer): Marks {
    const session = this.#session;
    const { object } = this.#spawnable;
    const shape = snapShape(object);
    // A stickman is carried by the hips, and is let down on to the ground from as high as its head.
    const hips = object.type === "actor" ? hipHeight(this.#figure.proportions) : 0;
    const held = pointOnGrid(session, pointer, { x: pointer.x, y: pointer.y + hips });
    const { shift, guides } = snappedShift(session, pointer, shape, held, snapTargets(session));
    const floor = snaps(session, pointer)
      ? groundBelow(session.run, { x: shift.x, y: pointer.y })
      : undefined;
    const lands = floor !== undefined && shift.y + shape.bottom + hips + reach(pointer) > floor;
    if (!lands) return this.#marks(movedBy(object, shift), guides);
    const upright = guides.filter(({ from, to }) => from.x === to.x);
    return this.#marks(movedBy(object, { x: shift.x, y: floor - shape.bottom }), upright);
  }

  /** A rectangle that never moves can also be dragged out from corner to corner. */
  #drawn(press: ToolPointer, pointer: ToolPointer): Marks | undefined {
    const session = this.#session;
    const { object } = this.#spawnable;
    if (traitsOf(object).movable || "points" in object) return undefined;
    const targets = snapTargets(session);
    const snapped = (corner: Vec): ReturnType<typeof snappedShift> => {
      const rounded = pointOnGrid(session, pointer, corner);
      return snappedShift(session, pointer, ORIGIN_BOX, rounded, targets);
    };
    const far = snapped(pointer);
    const box = boxAround([snapped(press).shift, far.shift]);
    const size = { width: box.right - box.left, height: box.bottom - box.top };
    const least = SMALLEST_DRAWN * pointer.pixel;
    if (Math.max(size.width, size.height) < least || Math.min(size.width, size.height) < least / 4) {
      return undefined;
    }
    return this.#marks({ ...object, ...boxCentre(box), ...size }, far.guides);
  }
}
