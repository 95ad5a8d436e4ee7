// The types of planck.generated.js, which scripts/build-planck.ts writes.

import { World as PublishedWorld } from "planck";

export { CircleShape, MouseJoint, PolygonShape, RevoluteJoint } from "planck";
export type { AABB, Body as RigidBody, Contact, FixtureOpt, FixtureProxy, Shape } from "planck";

export class World extends PublishedWorld {
  /** It pauses now and then if there is much to do. */
  override step(seconds: number, velocityIterations: number, positionIterations: number): Generator<void>;
}
