// The types of planck.generated.js, which scripts/build-planck.ts writes.

export { CircleShape, MouseJoint, PolygonShape, RevoluteJoint, World } from "planck";
export type { Body as RigidBody, Contact, FixtureOpt, Shape } from "planck";
