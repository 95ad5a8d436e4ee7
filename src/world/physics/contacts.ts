// Decides which of planck's contacts hold, and notes the ones that begin.

import { Plumb } from "../../math/crossings.ts";
import { clamp } from "../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { dot, type Vec } from "../../math/vec.ts";
import { TORSO } from "../../rig/skeleton.ts";
import type { Contact, RigidBody, World } from "./planck.generated.js";
import type { Ragdoll } from "./ragdoll.ts";
import { isOnSeam } from "./seams.ts";
import { tagOf } from "./tags.ts";
import { HEAVIEST_PUSHED, METRE, toUnits } from "./units.ts";

/** A prop fells an actor when it arrives this fast, in metres a second, and with this momentum. */
const FELLING_SPEED = 3;
const FELLING_MOMENTUM = 15;
/** Two things that part for no more ticks than this have only rattled. */
const RATTLE_TICKS = 8;
/** In metres. A prop that is first met this deep inside an actor was there all along. */
const OVERLAP = 0.05;
/** How far below a one-way platform's top a centre may sink and still be held, in units. */
const SINKING = 40;
/** A surface whose normal lies this far across is a wall. */
const WALL_NORMAL = 0.9;

export interface Touch {
  first: string;
  second: string;
  /** Set when the prop `second` hit the standing actor `first` hard: the prop's velocity. */
  blow?: Vec;
}

interface Pair {
  contacts: number;
  partedAt: number;
}

/** What the listeners read and write. All of it is in a physics record. */
export interface ContactState {
  tick: number;
  touches: Touch[];
  pairs: Map<string, Pair>;
  /** The contacts that are counted in `pairs`, and whether each holds. */
  open: Map<Contact, boolean>;
  ragdolls: Map<string, Ragdoll>;
  /** What the hand holds passes through one-way platforms. */
  hand: { id: string } | null;
  /** The actors whose bumpers push nothing for now. */
  yielding: Map<string, boolean>;
}

/** The two bodies of a contact, a bumper or a fixed one first. */
function bodiesOf(contact: Contact): [RigidBody, RigidBody] {
  const a = contact.getFixtureA().getBody();
  const b = contact.getFixtureB().getBody();
  return a.isDynamic() ? [b, a] : [a, b];
}

function pairKey(contact: Contact): string {
  return bodiesOf(contact).map((body) => tagOf(body).id).sort().join("\0");
}

const plumb = new Plumb();

function isAbove(outline: readonly Vec[], body: RigidBody): boolean {
  const { x, y } = toUnits(body.getWorldCenter());
  const xs = outline.map((corner) => corner.x);
  plumb.x = clamp(x, Math.min(...xs), Math.max(...xs) - 0.01);
  plumb.cross(outline);
  return plumb.count > 0 && y < plumb.crossings[0].height + SINKING;
}

/** A one-way platform holds a ragdoll only while its torso is above it, or it would hang people by the chin. */
function trunkOf(state: ContactState, body: RigidBody): RigidBody {
  return state.ragdolls.get(tagOf(body).id)?.parts[TORSO] ?? body;
}

function isHeld({ hand }: ContactState, body: RigidBody): boolean {
  return hand?.id === tagOf(body).id;
}

function holdsUp(state: ContactState, contact: Contact, outline: readonly Vec[], body: RigidBody): boolean {
  return !isHeld(state, body) && isAbove(outline, body) && isAbove(outline, trunkOf(state, body)) &&
    contact.getWorldManifold(null)!.separations[0] > -SINKING / METRE;
}

function blowOf(contact: Contact, prop: RigidBody): Vec | undefined {
  const { normal, points: [point] } = contact.getWorldManifold(null)!;
  const velocity = prop.getLinearVelocityFromWorldPoint(point);
  const speed = dot(velocity, normal) * (contact.getFixtureA().getBody() === prop ? 1 : -1);
  return speed >= FELLING_SPEED && speed * prop.getMass() >= FELLING_MOMENTUM ? toUnits(velocity) : undefined;
}

function begin(state: ContactState, contact: Contact): void {
  const [first, second] = bodiesOf(contact);
  const { id, role, oneWay } = tagOf(first);
  if (oneWay && !holdsUp(state, contact, oneWay, second)) return;
  const blow = role === "bumper" ? blowOf(contact, second) : undefined;
  // What fells an actor flies on, into the ragdoll.
  const holds = role !== "bumper" || !blow && second.getMass() <= HEAVIEST_PUSHED &&
      contact.getWorldManifold(null)!.separations[0] > -OVERLAP;
  state.open.set(contact, holds);
  if (!id) return;

  const key = pairKey(contact);
  const pair = state.pairs.get(key) ?? { contacts: 0, partedAt: -Infinity };
  state.pairs.set(key, pair);
  const isNew = !pair.contacts++ && state.tick - pair.partedAt > RATTLE_TICKS;
  if (isNew || blow) state.touches.push({ first: id, second: tagOf(second).id, blow });
}

function end(state: ContactState, contact: Contact): void {
  const pair = state.open.delete(contact) && state.pairs.get(pairKey(contact));
  if (!pair) return;
  pair.contacts--;
  pair.partedAt = state.tick;
}

function filter(state: ContactState, contact: Contact): void {
  const a = contact.getFixtureA().getBody();
  const b = contact.getFixtureB().getBody();
  const { id, role, oneWay } = tagOf(a.isDynamic() ? b : a);
  if (role === "bumper") {
    // Once a prop is let into an actor it stays let in, or it would be spat out.
    if (state.yielding.get(id) && state.open.has(contact)) state.open.set(contact, false);
    contact.setEnabled(!!state.open.get(contact));
  } else if (oneWay) {
    const body = a.isDynamic() ? a : b;
    if (isHeld(state, body)) end(state, contact);
    // What came up from below is held from the moment that it is clear.
    else if (!state.open.has(contact)) begin(state, contact);
    contact.setEnabled(state.open.has(contact) && isAbove(oneWay, trunkOf(state, body)));
  }
  if (role === "fixed" && contact.isEnabled() && isOnSeam(contact)) contact.setEnabled(false);
}

export function watchContacts(world: World, state: ContactState): void {
  world.on("begin-contact", (contact) => begin(state, contact));
  world.on("end-contact", (contact) => end(state, contact));
  world.on("pre-solve", (contact) => filter(state, contact));
}

export interface Burden {
  /** Kilograms of the props that the bumper touches, and of all the props that they touch in turn. */
  mass: number;
  /** How far any of them has been pressed sideways into the bumper, into the next or into a wall, in units. */
  depth: number;
  /** How many of them are balls, and whether any of them is up against a wall. */
  balls: number;
  isCornered: boolean;
}

export function burdenOn({ open }: ContactState, bumper: RigidBody, direction: number): Burden | null {
  if (!bumper.getContactList()) return null;
  const pushed = new Set([bumper]);
  const burden = { mass: 0, depth: 0, balls: 0, isCornered: false };
  for (const body of pushed) {
    for (let edge = body.getContactList(); edge; edge = edge.next) {
      const other = edge.other!;
      const { role } = tagOf(other);
      if (!open.get(edge.contact) || pushed.has(other)) continue;
      const isAhead = (other.getWorldCenter().x - body.getWorldCenter().x) * direction > 0;
      if (role === "prop" && isAhead) {
        pushed.add(other);
        burden.mass += other.getMass();
        if (tagOf(other).isBall) burden.balls++;
      } else if (role !== "fixed") continue;
      const { normal, separations = [] } = edge.contact.getWorldManifold(null) ?? {};
      if (role === "fixed" && normal && edge.contact.isEnabled()) {
        const outwards = edge.contact.getFixtureA().getBody() === other ? 1 : -1;
        burden.isCornered ||= normal.x * outwards * direction < -WALL_NORMAL;
      }
      for (const gap of separations) {
        burden.depth = Math.max(burden.depth, -gap * Math.abs(normal!.x) * METRE);
      }
    }
  }
  return burden.mass ? burden : null;
}

/** Runs once a tick, before the steps. */
export function openTick(state: ContactState): void {
  state.touches.length = 0;
  if (++state.tick % TICKS_PER_SECOND) return;
  for (const [key, { contacts, partedAt }] of state.pairs) {
    if (!contacts && state.tick - partedAt > RATTLE_TICKS) state.pairs.delete(key);
  }
}
