// Bounds the contacts of bodies that are piled inside each other, which would otherwise grow as their square.

import type { RigidBody, World } from "./planck.generated.js";

/** A body in a tight heap is near fewer than this many others. */
const MOST_CONTACTS = 20;

interface Proxy {
  fixture: { getBody(): RigidBody };
}

function isCrowded(body: RigidBody): boolean {
  let count = 0;
  for (let edge = body.getContactList(); edge && count < MOST_CONTACTS; edge = edge.next) count++;
  return count === MOST_CONTACTS && body.isDynamic();
}

/** Two moving bodies that are both crowded pass through each other until there is room. */
export function limitContacts(world: World): void {
  const inside = world as World & { createContact(a: Proxy, b: Proxy): void };
  const create = inside.createContact.bind(world);
  inside.createContact = (a, b) => {
    if (!isCrowded(a.fixture.getBody()) || !isCrowded(b.fixture.getBody())) create(a, b);
  };
}
