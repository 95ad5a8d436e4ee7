// What each planck body stands for, and which kinds of body meet which.

import type { Vec } from "../../math/vec.ts";
import type { RigidBody } from "./planck.generated.js";

/** A body's user data. It is frozen, so that records share it. */
export interface Tag {
  /** The object's id. The ground has none. */
  readonly id: string;
  readonly role: "fixed" | "prop" | "ragdoll" | "bumper";
  readonly isBall?: boolean;
  /** A prop with this many is crowded. */
  readonly mostContacts?: number;
  /** The outline in the world of a platform that holds only what is above it. */
  readonly oneWay?: readonly Vec[];
}

export function tagOf(body: RigidBody): Tag {
  return body.getUserData() as Tag;
}

/** Collision categories. A bumper's shins meet only balls, and nothing of it meets scenery or ragdolls. */
export const SCENERY = 1;
export const PROP = 2;
export const BALL = 4;
export const BUMPER = 8;
/** Ragdolls meet each other only head and torso: in a plane, thin limbs would lock into a lattice. */
export const TRUNK = 16;
export const LIMB = 32;
