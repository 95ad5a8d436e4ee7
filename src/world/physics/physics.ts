// A planck world behind ids and stage units. With the rest of this folder it is the only code that knows
// planck; it knows nothing of scenes, actors or queues.

import type { Work } from "../../engine/slices.ts";
import { clamp, hypot } from "../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { add, distance, times, type Vec } from "../../math/vec.ts";
import type { Body } from "../../rig/body.ts";
import { TORSO } from "../../rig/skeleton.ts";
import {
  type BodyPlan,
  type BumperPlan,
  createBody,
  createBumper,
  createGround,
  isQuick,
  resistRolling,
} from "./bodies.ts";
import { type Calm, sleepWhenCalm } from "./calm.ts";
import { type Burden, burdenOn, type ContactState, openTick, type Touch, watchContacts } from "./contacts.ts";
import { isCrowded, limitContacts } from "./crowding.ts";
import { MouseJoint, type RigidBody, World } from "./planck.generated.js";
import { createRagdoll, paddle, RAGDOLL_MASS, type RagdollStart, readPose, tendRagdoll } from "./ragdoll.ts";
import { type GraphRecord, recordGraph, restoreGraph } from "./record.ts";
import { tagOf } from "./tags.ts";
import { GRAVITY, METRE, toMetres, TOP_SPEED, toUnits } from "./units.ts";

/** Steps a tick. Joints need shorter ones than boxes do. */
const PROP_STEPS = 2;
const RAGDOLL_STEPS = 4;
const MOST_STEPS = 16;
/** Past this many moving balls, only those that could pass through something are followed between steps. */
const MOST_FOLLOWED = 64;
/** A limb that strikes a wall stops a step before the rest, so its joint opens by what it covers in one. */
const LONGEST_LIMB_STEP = 13 / METRE;
/** A bumper that is further than this from its actor, in metres, is put there and not driven there. */
const FURTHEST_DRIVE = 0.4;
/** The hand's spring, in hertz, and the most that it pulls, in multiples of the weight that it holds. */
const GRIP_FREQUENCY = 5;
const GRIP_STRENGTH = 25;
/** Added to the damping of what is held, so that it dangles and does not whirl round the hand. */
const GRIP_DRAG = 2.5;

interface State extends ContactState {
  world: World;
  /** Terrain and props by id, and the ground as "". */
  bodies: Map<string, RigidBody>;
  /** The pieces of terrain that are held only while something is near them. */
  patches: Map<string, RigidBody[]>;
  bumpers: Map<string, RigidBody>;
  hand: { id: string; joint: MouseJoint } | null;
  ragdollsMade: number;
  calm: Calm;
}

function capped(velocity: Vec): Vec {
  return times(velocity, Math.min(1, TOP_SPEED / hypot(velocity.x, velocity.y)));
}

/** Of the centre of mass. A trunk that is swinging on a hand says little of where the whole is going. */
function meanVelocity(parts: readonly RigidBody[]): Vec {
  const mass = parts.reduce((sum, part) => sum + part.getMass(), 0) || 1;
  return parts.map((part) => times(part.getLinearVelocity(), part.getMass() / mass)).reduce(add, {
    x: 0,
    y: 0,
  });
}

function topSpeed(parts: readonly RigidBody[]): number {
  let speed = 0;
  for (const part of parts) speed = Math.max(speed, part.getLinearVelocity().length());
  return speed;
}

export class Physics {
  readonly #state: State = {
    world: new World({ gravity: { x: 0, y: GRAVITY / METRE } }),
    bodies: new Map(),
    patches: new Map(),
    bumpers: new Map(),
    ragdolls: new Map(),
    hand: null,
    ragdollsMade: 0,
    calm: { ticks: 0, marks: null },
    tick: 0,
    touches: [],
    pairs: new Map(),
    open: new Map(),
    yielding: new Map(),
  };
  /** What the hand's joint pulls against. */
  readonly #anchor = this.#state.world.createBody();

  constructor() {
    this.#state.world.setAutoClearForces(false);
    watchContacts(this.#state.world, this.#state);
    limitContacts(this.#state.world);
  }

  /** The id of what the hand holds. */
  get held(): string | undefined {
    return this.#state.hand?.id;
  }

  get bodyCount(): number {
    return this.#state.world.getBodyCount();
  }

  setGround(isThere: boolean): void {
    const { world, bodies } = this.#state;
    if (!isThere) this.remove("");
    else if (!bodies.has("")) bodies.set("", createGround(world));
  }

  /** Takes the place of any body with the same id, and moves on as that one did. */
  add(plan: BodyPlan): void {
    const { world, bodies } = this.#state;
    const former = bodies.get(plan.id);
    const body = createBody(world, plan);
    if (former) {
      body.setLinearVelocity(former.getLinearVelocity());
      body.setAngularVelocity(former.getAngularVelocity());
    }
    this.remove(plan.id);
    bodies.set(plan.id, body);
  }

  /** Does nothing if the patch is there. */
  addPatch(key: string, plans: () => BodyPlan[]): void {
    const { world, patches } = this.#state;
    if (!patches.has(key)) patches.set(key, plans().map((plan) => createBody(world, plan)));
  }

  /** Removes all the others. */
  keepPatches(keys: ReadonlySet<string>): void {
    const { world, patches } = this.#state;
    for (const [key, bodies] of patches) {
      if (keys.has(key)) continue;
      for (const body of bodies) world.destroyBody(body);
      patches.delete(key);
    }
  }

  /** Takes the place of the actor's bumper or earlier ragdoll. */
  addRagdoll(id: string, start: RagdollStart): void {
    const state = this.#state;
    this.remove(id);
    const velocity = capped(start.velocity);
    state.ragdolls.set(id, createRagdoll(state.world, id, -++state.ragdollsMade, { ...start, velocity }));
  }

  /** Removes all that an id has here, if anything. */
  remove(id: string): void {
    const state = this.#state;
    if (this.held === id) state.hand = null;
    const bumper = state.bumpers.get(id);
    for (const body of bumper ? [bumper] : this.#partsOf(id)) state.world.destroyBody(body);
    for (const map of [state.bodies, state.bumpers, state.ragdolls, state.yielding]) map.delete(id);
  }

  /** Keeps a standing actor's bumper at its feet. One that yields feels props without moving them. */
  driveBumper(id: string, feet: Vec, plan: BumperPlan, yields: boolean): void {
    const { world, bumpers, yielding } = this.#state;
    const bumper = bumpers.get(id) ?? createBumper(world, id, feet, plan);
    bumpers.set(id, bumper);
    yielding.set(id, yields);
    const goal = toMetres(feet);
    const gap = distance(goal, bumper.getPosition());
    if (gap > FURTHEST_DRIVE) bumper.setPosition(goal);
    // Only the way across is driven: a stair would otherwise fling whatever the actor is pushing.
    const { x, y } = bumper.getPosition();
    if (y !== goal.y) bumper.setPosition({ x, y: goal.y });
    bumper.setLinearVelocity({ x: gap > 1e-6 ? (goal.x - x) * TICKS_PER_SECOND : 0, y: 0 });
  }

  dropBumper(id: string): void {
    if (this.#state.bumpers.has(id)) this.remove(id);
  }

  /** What an actor's bumper is pushing in a direction, if anything. */
  burdenOn(id: string, direction: number): Burden | null {
    const bumper = this.#state.bumpers.get(id);
    return bumper ? burdenOn(this.#state, bumper, direction) : null;
  }

  isAwake(id: string): boolean {
    return !!this.#trunkOf(id)?.isAwake();
  }

  /** Of a prop, or of a ragdoll's torso. */
  velocityOf(id: string): Vec {
    return toUnits(this.#trunkOf(id)?.getLinearVelocity() ?? { x: 0, y: 0 });
  }

  /** The speed of the quickest part. */
  speedOf(id: string): number {
    return topSpeed(this.#partsOf(id)) * METRE;
  }

  /** Gives the whole of a prop or a ragdoll a new velocity. Limbs keep their swing. */
  launch(id: string, velocity: Vec, spin?: number): void {
    const before = meanVelocity(this.#partsOf(id));
    const after = toMetres(capped(velocity));
    for (const part of this.#partsOf(id)) {
      const { x, y } = part.getLinearVelocity();
      part.setLinearVelocity({ x: x + after.x - before.x, y: y + after.y - before.y });
      if (spin !== undefined) part.setAngularVelocity(spin);
      part.setAwake(true);
    }
  }

  /** Drags a ragdoll along. `stroke`, from −1 to 1, swings its limbs by turns. */
  heave(id: string, vx: number, stroke: number): void {
    this.launch(id, { x: vx, y: meanVelocity(this.#partsOf(id)).y * METRE });
    paddle(this.#state.ragdolls.get(id)!, stroke);
  }

  /** Bears down on a prop for the next tick, with a force in kilograms of weight. */
  press(id: string, point: Vec, kilograms: number, wakes: boolean): void {
    this.#trunkOf(id)?.applyForce({ x: 0, y: kilograms * GRAVITY / METRE }, toMetres(point), wakes);
  }

  /** Moves a thing as it is, without giving it any speed. */
  shift(id: string, by: Vec): void {
    if (!by.x && !by.y) return;
    for (const part of this.#partsOf(id)) part.setPosition(add(part.getPosition(), toMetres(by)));
  }

  /** Stops a thing until something touches it. */
  lull(id: string): void {
    for (const part of this.#partsOf(id)) part.setAwake(false);
  }

  /** Takes hold of a prop, or of the nearest part of a ragdoll. */
  grab(id: string, point: Vec): void {
    const { world, ragdolls } = this.#state;
    const at = toMetres(point);
    const reach = (part: RigidBody): number => distance(part.getWorldCenter(), at);
    const [part] = [...this.#partsOf(id)].sort((a, b) => reach(a) - reach(b));
    this.letGo();
    if (!part?.isDynamic()) return;
    const mass = ragdolls.has(id) ? RAGDOLL_MASS : part.getMass();
    // planck sizes the spring for the one part, and the whole body hangs from it.
    const frequencyHz = GRIP_FREQUENCY * Math.sqrt(mass / part.getMass());
    const maxForce = GRIP_STRENGTH * mass * GRAVITY / METRE;
    const joint = new MouseJoint({ maxForce, frequencyHz, dampingRatio: 2 }, this.#anchor, part, at);
    this.#state.hand = { id, joint: world.createJoint(joint)! };
    this.#addDrag(id, GRIP_DRAG);
  }

  drag(point: Vec): void {
    this.#state.hand?.joint.setTarget(toMetres(point));
  }

  letGo(): void {
    const { world, hand } = this.#state;
    if (!hand) return;
    world.destroyJoint(hand.joint);
    this.#addDrag(hand.id, -GRIP_DRAG);
    this.#state.hand = null;
  }

  #addDrag(id: string, drag: number): void {
    for (const part of this.#partsOf(id)) part.setLinearDamping(part.getLinearDamping() + drag);
  }

  /** Whether nothing moves and nothing is held. */
  isAtRest(): boolean {
    const { bodies, bumpers, ragdolls, hand } = this.#state;
    for (const body of bodies.values()) if (body.isDynamic() && body.isAwake()) return false;
    for (const { parts } of ragdolls.values()) if (parts.some((part) => part.isAwake())) return false;
    for (const bumper of bumpers.values()) if (bumper.getLinearVelocity().x) return false;
    return !hand;
  }

  /** Runs one tick, and gives the contacts that began in it. The list is reused. */
  *step(): Work<readonly Touch[]> {
    const state = this.#state;
    const { world } = state;
    openTick(state);
    if (this.isAtRest()) {
      state.calm.ticks = 0;
      return state.touches;
    }

    let balls = 0;
    for (const body of state.bodies.values()) {
      if (!body.isAwake() || !tagOf(body).isBall) continue;
      resistRolling(body);
      // Following a ball between steps costs a pass over every contact for each thing that it meets.
      const isFollowed = ++balls <= MOST_FOLLOWED || isQuick(body, 1 / (TICKS_PER_SECOND * PROP_STEPS));
      body.setBullet(isFollowed && !isCrowded(body));
    }
    let steps = PROP_STEPS;
    for (const [id, ragdoll] of state.ragdolls) {
      if (!ragdoll.parts[TORSO].isAwake()) continue;
      tendRagdoll(ragdoll, id === this.held ? GRIP_DRAG : 0);
      const needed = Math.ceil(topSpeed(ragdoll.parts) / TICKS_PER_SECOND / LONGEST_LIMB_STEP);
      steps = Math.max(steps, clamp(needed, RAGDOLL_STEPS, MOST_STEPS));
    }
    // planck stops correcting positions as soon as they are right, so the extra rounds cost only in a crash.
    const corrections = steps > RAGDOLL_STEPS ? 10 : 3;
    for (let step = 0; step < steps; step++) {
      yield* world.step(1 / (TICKS_PER_SECOND * steps), 8, corrections);
    }
    world.clearForces();
    if (!state.hand) sleepWhenCalm(world, state.calm);
    return state.touches;
  }

  /** Writes where a prop is. */
  readSpot(id: string, spot: Vec & { angle: number }): void {
    const body = this.#state.bodies.get(id)!;
    spot.x = body.getPosition().x * METRE;
    spot.y = body.getPosition().y * METRE;
    spot.angle = body.getAngle();
  }

  readPose(id: string, pose: Body): void {
    readPose(this.#state.ragdolls.get(id)!, pose);
  }

  save(): Work<GraphRecord> {
    return recordGraph(this.#state);
  }

  /** Takes only this world's own records. */
  restore(record: GraphRecord): void {
    restoreGraph(record);
  }

  #trunkOf(id: string): RigidBody | undefined {
    return this.#state.bodies.get(id) ?? this.#state.ragdolls.get(id)?.parts[TORSO];
  }

  #partsOf(id: string): readonly RigidBody[] {
    const body = this.#state.bodies.get(id);
    return body ? [body] : this.#state.ragdolls.get(id)?.parts ?? [];
  }
}
