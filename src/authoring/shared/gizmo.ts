// The box with handles that moves, turns and scales a selection: its geometry, hit test and drags.
// It knows nothing of what is selected; callers apply the new frame to their own document.

import { type Affine, compose, invert, transformPoint } from "../../math/affine.ts";
import { type Box, boxCentre } from "../../math/box.ts";
import { DEGREE, wrapAngle } from "../../math/scalar.ts";
import { atan2, cos, sin } from "../../math/trig.ts";
import { add, distance, rotate, subtract, type Vec } from "../../math/vec.ts";
import { reach, type ToolPointer } from "./tool.ts";

/** A turned rectangle about its centre. A negative size means that a drag has flipped it. */
export interface Frame extends Vec {
  width: number;
  height: number;
  /** Radians clockwise. */
  angle: number;
}

/** Which way each scale handle lies from the centre. */
const SIDES = {
  nw: [-1, -1],
  ne: [1, -1],
  se: [1, 1],
  sw: [-1, 1],
  n: [0, -1],
  e: [1, 0],
  s: [0, 1],
  w: [-1, 0],
} as const;

type ScaleHandle = keyof typeof SIDES;
export type GizmoHandle = ScaleHandle | "rotate" | "move";

interface DragOptions {
  /** Scaling keeps the proportions, a turn goes in steps of 15°, and a move keeps to one axis. */
  constrain?: boolean;
  /** Scale about the centre, not the opposite side. */
  fromCentre?: boolean;
  /** Dragging past the opposite side mirrors the frame. */
  flip?: boolean;
  minimumSize?: number;
  /** What a turn goes round; the centre unless given. */
  pivot?: Vec;
}

/** CSS pixels from the top edge to the turning handle. */
const ROTATE_HANDLE_RISE = 24;
const TURN_STEP = 15 * DEGREE;
/** A free turn still settles on a right angle from this near. */
const SQUARE_PULL = 2 * DEGREE;

export function frameAround(box: Box): Frame {
  return { ...boxCentre(box), width: box.right - box.left, height: box.bottom - box.top, angle: 0 };
}

/** Clockwise from the top left. */
export function frameCorners(frame: Frame): Vec[] {
  return (["nw", "ne", "se", "sw"] as const).map((corner) => handlePoint(frame, corner));
}

/** `pixel` is world units a CSS pixel; only the turning handle needs it. */
export function handlePoint(frame: Frame, handle: ScaleHandle | "rotate", pixel = 0): Vec {
  const local = handle === "rotate"
    ? { x: 0, y: -Math.abs(frame.height) / 2 - ROTATE_HANDLE_RISE * pixel }
    : { x: SIDES[handle][0] * frame.width / 2, y: SIDES[handle][1] * frame.height / 2 };
  return add(frame, rotate(local, frame.angle));
}

/** What a press would take hold of: a corner, an edge, the turning handle or the inside. */
export function hitGizmo(
  frame: Frame,
  pointer: Pick<ToolPointer, "x" | "y" | "pixel" | "coarse">,
): GizmoHandle | undefined {
  const slop = reach(pointer);
  if (distance(pointer, handlePoint(frame, "rotate", pointer.pixel)) <= slop * 1.25) return "rotate";
  const local = rotate(subtract(pointer, frame), -frame.angle);
  const sideOf = (offset: number, size: number): number | undefined => {
    const half = Math.abs(size) / 2;
    const beyond = Math.abs(offset) - half;
    // Handles reach only a little way in, so that a small thing can still be moved.
    return beyond > slop ? undefined : beyond > -Math.min(slop, half / 4) ? Math.sign(offset) : 0;
  };
  const across = sideOf(local.x, frame.width);
  const down = sideOf(local.y, frame.height);
  if (across === undefined || down === undefined) return undefined;
  const handles = Object.keys(SIDES) as ScaleHandle[];
  return handles.find((handle) => SIDES[handle][0] === across && SIDES[handle][1] === down) ?? "move";
}

/** The CSS cursor for a handle, allowing for the frame's turn. */
export function gizmoCursor(frame: Frame, handle: GizmoHandle): string {
  if (handle === "move") return "move";
  if (handle === "rotate") return "grab";
  const direction = atan2(SIDES[handle][1], SIDES[handle][0]) + frame.angle;
  return `${["ew", "nwse", "ns", "nesw"][Math.round(direction / (Math.PI / 4)) & 3]}-resize`;
}

/** Where a drag from one world point to another leaves the frame that it started on. */
export function dragGizmo(
  start: Frame,
  handle: GizmoHandle,
  from: Vec,
  to: Vec,
  options: DragOptions = {},
): Frame {
  if (handle === "rotate") return turnFrame(start, from, to, options);
  const shift = subtract(to, from);
  if (handle !== "move") return scaleFrame(start, handle, rotate(shift, -start.angle), options);
  if (options.constrain) shift[Math.abs(shift.x) > Math.abs(shift.y) ? "y" : "x"] = 0;
  return { ...start, ...add(start, shift) };
}

function turnFrame(start: Frame, from: Vec, to: Vec, { constrain, pivot = start }: DragOptions): Frame {
  const bearing = (point: Vec): number => atan2(point.y - pivot.y, point.x - pivot.x);
  const free = wrapAngle(start.angle + bearing(to) - bearing(from));
  const step = constrain ? TURN_STEP : Math.PI / 2;
  const stepped = Math.round(free / step) * step;
  const angle = constrain || Math.abs(stepped - free) < SQUARE_PULL ? stepped : free;
  return { ...start, ...add(pivot, rotate(subtract(start, pivot), angle - start.angle)), angle };
}

function scaleFrame(start: Frame, handle: ScaleHandle, shift: Vec, options: DragOptions): Frame {
  const { constrain, fromCentre, flip, minimumSize = 1 } = options;
  const [sideX, sideY] = SIDES[handle];
  const factorOf = (size: number, growth: number): number => {
    if (size === 0) return 1;
    const factor = 1 + growth * (fromCentre ? 2 : 1) / size;
    const least = Math.min(1, minimumSize / Math.abs(size));
    return flip && factor < 0 ? Math.min(factor, -least) : Math.max(factor, least);
  };
  let across = factorOf(start.width, sideX * shift.x);
  let down = factorOf(start.height, sideY * shift.y);
  if (constrain) {
    const both = Math.max(Math.abs(across * sideX), Math.abs(down * sideY));
    across = both * Math.sign(across);
    down = both * Math.sign(down);
  }
  const width = start.width * across;
  const height = start.height * down;
  const drift = fromCentre
    ? { x: 0, y: 0 }
    : { x: sideX * (width - start.width) / 2, y: sideY * (height - start.height) / 2 };
  return { ...add(start, rotate(drift, start.angle)), width, height, angle: start.angle };
}

/** The transform that carries whatever lay in one frame into another. */
export function frameChange(before: Frame, after: Frame): Affine {
  const place = ({ x, y, angle }: Frame, across: number, down: number): Affine => ({
    a: cos(angle) * across,
    b: sin(angle) * across,
    c: -sin(angle) * down,
    d: cos(angle) * down,
    e: x,
    f: y,
  });
  const across = before.width ? after.width / before.width : 1;
  const down = before.height ? after.height / before.height : 1;
  return compose(place(after, across, down), invert(place(before, 1, 1)));
}

/** A point of one frame, carried into another. */
export function carryPoint(before: Frame, after: Frame, point: Vec): Vec {
  return transformPoint(frameChange(before, after), point);
}
