// The types of planck.generated.js, which scripts/build-planck.ts writes.

export { CircleShape, MouseJoint, PolygonShape, RevoluteJoint, World } from "planck";
export type { AABB, Body as RigidBody, Contact, FixtureOpt, FixtureProxy, Shape } from "planck";
