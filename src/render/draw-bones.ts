// The skeleton and the IK handles, drawn over a figure. `pixel` is one CSS pixel in the pen's units,
// so both keep their size at any zoom. No DOM.

import { POSE_HANDLES, type PoseHandle } from "../format/action.ts";
import type { Proportions } from "../format/figure.ts";
import { TAU } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { Body } from "../rig/body.ts";
import { bodyJoints, type JointName } from "../rig/joints.ts";
import type { Palette, Pen } from "./pen.ts";

const CHAINS: JointName[][] = [
  ["hips", "neck", "head"],
  ["left_shoulder", "left_elbow", "left_hand"],
  ["right_shoulder", "right_elbow", "right_hand"],
  ["hips", "left_knee", "left_foot"],
  ["hips", "right_knee", "right_foot"],
];

/** In CSS pixels. */
export const HANDLE_RADIUS = 6;

function addCircle(pen: Pen, { x, y }: Vec, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TAU);
}

export function drawBones(
  pen: Pen,
  body: Body,
  proportions: Proportions,
  color: string,
  pixel: number,
): void {
  const joints = bodyJoints(body, proportions);
  pen.strokeStyle = pen.fillStyle = color;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 1.5 * pixel;
  pen.beginPath();
  for (const [first, ...rest] of CHAINS) {
    pen.moveTo(joints[first].x, joints[first].y);
    for (const name of rest) pen.lineTo(joints[name].x, joints[name].y);
  }
  pen.stroke();
  pen.beginPath();
  for (const joint of Object.values(joints)) addCircle(pen, joint, 2.5 * pixel);
  pen.fill();
}

/** The `active` handle is drawn solid and a little larger. */
export function drawHandles(
  pen: Pen,
  handles: Record<PoseHandle, Vec>,
  palette: Palette,
  pixel: number,
  active?: PoseHandle | null,
): void {
  pen.strokeStyle = palette.accent;
  pen.lineWidth = 2 * pixel;
  for (const name of POSE_HANDLES) {
    pen.fillStyle = name === active ? palette.accent : palette.paper;
    pen.beginPath();
    addCircle(pen, handles[name], (name === active ? HANDLE_RADIUS : HANDLE_RADIUS - 1) * pixel);
    pen.fill();
    pen.stroke();
  }
}
