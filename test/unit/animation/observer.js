// Watches a figure as an outsider would, from joint positions alone, and keeps the worst of what it sees.

import * as fc from "fast-check";
import { DEFAULT_FIGURE } from "../../../src/rig/default-figure.ts";
import { bodyJoints } from "../../../src/rig/joints.ts";
import { mountFigure } from "../../../src/rig/mount.ts";

export function figureWith([torso, upperArm, lowerArm, upperLeg, lowerLeg]) {
  const proportions = {
    torso_length: torso,
    upper_arm_length: upperArm,
    lower_arm_length: lowerArm,
    upper_leg_length: upperLeg,
    lower_leg_length: lowerLeg,
  };
  return mountFigure({ ...DEFAULT_FIGURE, proportions });
}

const anyLength = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: 40, max: 600 }) },
  { weight: 1, arbitrary: fc.constantFrom(0, 1, 2500) },
);

/** Five bone lengths: stubby, lanky, mismatched, and now and then absent or giant. */
export const anyLengths = fc.tuple(anyLength, anyLength, anyLength, anyLength, anyLength);

export function driveAt(x = 0, y = 0, facing = 1) {
  return { x, y, facing, aim: null, lookAt: null, talking: false };
}

export function apart(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export class Observer {
  /** `slide`: within one stance. `sink`: of a foot. `stretch`: of a bone. `jump`: of a joint, from the hips. `floor`: any joint's depth. */
  worst = { slide: 0, sink: 0, stretch: 0, jump: 0, floor: 0 };
  /** How many feet were within 2 units of the ground, for each tick seen. */
  contacts = [];
  joints;
  #stances = {};

  constructor({ proportions }, groundAt = () => 0) {
    this.proportions = proportions;
    this.groundAt = groundAt;
  }

  see(body) {
    const joints = bodyJoints(body, this.proportions);
    // Math.max keeps a NaN, so a NaN anywhere fails every later comparison.
    const note = (kind, value) => this.worst[kind] = Math.max(this.worst[kind], value);
    const bone = (from, to, length) => note("stretch", Math.abs(apart(joints[from], joints[to]) - length));
    bone("hips", "neck", this.proportions.torso_length);
    bone("neck", "head", 72);
    let contacts = 0;
    for (const side of ["left", "right"]) {
      bone("hips", `${side}_shoulder`, this.proportions.torso_length * 0.8);
      bone(`${side}_shoulder`, `${side}_elbow`, this.proportions.upper_arm_length);
      bone(`${side}_elbow`, `${side}_hand`, this.proportions.lower_arm_length);
      bone("hips", `${side}_knee`, this.proportions.upper_leg_length);
      bone(`${side}_knee`, `${side}_foot`, this.proportions.lower_leg_length);
      const foot = joints[`${side}_foot`];
      const depth = foot.y - this.groundAt(foot.x);
      note("sink", depth);
      this.#stances[side] = depth >= -2 ? this.#stances[side] ?? foot : null;
      if (this.#stances[side]) {
        contacts++;
        note("slide", Math.abs(foot.x - this.#stances[side].x));
      }
    }
    const fromHips = (all, name) => ({ x: all[name].x - all.hips.x, y: all[name].y - all.hips.y });
    for (const name in this.joints) note("jump", apart(fromHips(joints, name), fromHips(this.joints, name)));
    this.contacts.push(contacts);
    return this.joints = joints;
  }

  /** Holds the joints that were last seen to a flat floor. */
  seeFloor() {
    this.worst.floor = Math.max(this.worst.floor, ...Object.values(this.joints).map(({ y }) => y));
  }

  /** What exceeds the documented limits, in words. */
  faults() {
    const limits = { slide: 2, sink: 2, stretch: 1e-6, jump: 90, floor: 2 };
    return Object.keys(limits)
      .filter((kind) => !(this.worst[kind] <= limits[kind]))
      .map((kind) => `${kind} ${this.worst[kind]}`);
  }
}
