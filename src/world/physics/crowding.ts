// Finds new contacts as planck does, but bounds those of bodies that are piled inside each other,
// which would otherwise grow as their square.

import type { Work } from "../../engine/slices.ts";
import type { AABB, FixtureProxy, RigidBody, World } from "./planck.generated.js";
import { tagOf } from "./tags.ts";

/** In metres. planck keeps a contact for two shapes that are this near. */
const NEAR = 0.2;
/** For the smallest body. */
const MOST_CONTACTS = 80;
/** A moving shape is tried against this many others, and then only against what is not loose. */
const MOST_NEIGHBOURS = 100;
const PAIRS_BETWEEN_PAUSES = 1000;

/** What planck keeps out of its types. */
interface Insides {
  m_broadPhase: {
    m_moveBuffer: (number | null)[];
    m_tree: {
      getFatAABB(id: number): AABB;
      getUserData(id: number): FixtureProxy;
      query(box: AABB, visit: (id: number) => boolean): void;
    };
    testOverlap(a: number, b: number): boolean;
  };
  findContacts(): Work;
  createContact(a: FixtureProxy, b: FixtureProxy): void;
}

/** More contacts than a body of a size, in metres, has in the tightest heap. */
export function mostContacts(size: number): number {
  const across = 2 + 2 * NEAR / size;
  return Math.min(MOST_CONTACTS, Math.ceil(1.4 * across * across));
}

/** Two bodies that are both crowded pass through each other. */
export function isCrowded(body: RigidBody): boolean {
  if (!body.isDynamic()) return false;
  let left = tagOf(body).mostContacts ?? mostContacts(NEAR);
  for (let edge = body.getContactList(); edge && left; edge = edge.next) left--;
  return !left;
}

/** The broad phase's ids for the shapes of terrain and bumpers. */
function firmProxies(world: World): number[] {
  const ids = [];
  for (let body = world.getBodyList(); body; body = body.getNext()) {
    for (let fixture = body.getFixtureList(); fixture && !body.isDynamic(); fixture = fixture.getNext()) {
      ids.push((fixture as unknown as { m_proxies: FixtureProxy[] }).m_proxies[0].proxyId);
    }
  }
  return ids;
}

export function limitContacts(world: World): void {
  const insides = world as unknown as Insides;
  const { m_broadPhase: broadPhase } = insides;
  const { m_tree: tree } = broadPhase;
  let moved = 0;
  let left = 0;
  let pairs = 0;
  const meet = (other: number): boolean => {
    pairs++;
    if (other === moved) return true;
    const a = tree.getUserData(Math.min(moved, other));
    const b = tree.getUserData(Math.max(moved, other));
    if (!isCrowded(a.fixture.getBody()) || !isCrowded(b.fixture.getBody())) insides.createContact(a, b);
    return --left > 0;
  };
  insides.findContacts = function* () {
    let firm;
    pairs = 0;
    for (let id; (id = broadPhase.m_moveBuffer.pop()) !== undefined;) {
      if (id === null) continue;
      if (pairs > PAIRS_BETWEEN_PAUSES) {
        pairs = 0;
        yield;
      }
      moved = id;
      left = tree.getUserData(id).fixture.getBody().isDynamic() ? MOST_NEIGHBOURS : Infinity;
      tree.query(tree.getFatAABB(id), meet);
      if (left > 0) continue;
      for (const other of firm ??= firmProxies(world)) if (broadPhase.testOverlap(id, other)) meet(other);
    }
  };
}
