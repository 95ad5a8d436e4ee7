// Lets a thing slide from one piece of terrain onto the next. It rests a hair deep in the first,
// so planck would stop it against the side of the second.

import { dot, type Vec } from "../../math/vec.ts";
import type { Contact, PolygonShape, RigidBody } from "./planck.generated.js";
import { SKIN } from "./shapes.ts";
import { METRE } from "./units.ts";

/** In metres. Terrain that stands no higher than this above the surface beside it is flush with it. */
const FLUSH = (6 - SKIN) / METRE;
/** Two normals whose product is more than this belong to one surface. */
const ALIKE = 0.95;
/** So many of a body's contacts are looked through for what it rests on. */
const MOST_TRIED = 32;

/** Where a contact is, and the way from the fixed side of it to `body`. */
function surfaceOf(contact: Contact, body: RigidBody): { point: Vec; normal: Vec } {
  const { normal: { x, y }, points: [point] } = contact.getWorldManifold(null)!;
  const sign = contact.getFixtureA().getBody() === body ? -1 : 1;
  return { point, normal: { x: x * sign, y: y * sign } };
}

/** Whether a fixed piece meets a body sideways, though all of it is under a surface that the body is on. */
export function isOnSeam(contact: Contact): boolean {
  const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
  const [piece, body] = a.getBody().isDynamic() ? [b, a.getBody()] : [a, b.getBody()];
  const { m_vertices: corners } = piece.getShape() as Partial<PolygonShape>;
  if (!corners) return false;
  let own;
  for (let edge = body.getContactList(), tried = 0; edge && tried < MOST_TRIED; edge = edge.next, tried++) {
    const other = edge.contact;
    if (other === contact || !edge.other!.isStatic() || !other.isTouching() || !other.isEnabled()) continue;
    const { point, normal } = surfaceOf(other, body);
    own ??= surfaceOf(contact, body);
    if (dot(normal, own.normal) > ALIKE) continue;
    const level = dot(point, normal) + FLUSH;
    if (corners.every((corner) => dot(piece.getBody().getWorldPoint(corner), normal) <= level)) return true;
  }
  return false;
}
