// Blocking, as in the theatre: who is on stage and where. It adds the steps that a story leaves unsaid, such as going
// back to one's place, and gives "left" and "right" their coordinates.

import { kindOf } from "../features/objects/prop/kinds.ts";
import type { Facing } from "../format/action.ts";
import { show } from "../format/reading.ts";
import type { Step } from "../format/scene.ts";
import { type Cue, type Draft, isProp, type Role } from "./draft.ts";
import { namedBy, type Place } from "./places.ts";

/** Units. */
const ARMS_LENGTH = 480;
/** A message, a throw or a fall needs this much. */
const ROOM = 900;
const STRIDE = 1000;
/** Seconds for which a mood shows if the next step would replace it at once. */
const BEAT = 1;
/** Units a second. */
const FALL = { x: 1100, y: -900 };
const ERRANDS = ["give", "pick_up", "put_down", "shake_hands"];
const MOVES = [...ERRANDS, "walk_to", "jump", "sit"];

export interface Blocking {
  cues: Cue[];
  /** The ids of those who are not seen at the start. */
  hidden: Set<string>;
  /** What each figure starts with. */
  holding: Map<string, string>;
  /** The ids of the props that are landed on, and so must stay where they are. */
  perches: Set<string>;
}

/** Someone who has walked up to another for an errand. */
interface Visit {
  home: number;
  /** The steps of the last caption since, during which it can walk back. */
  interval?: Cue[];
}

class Blocker {
  /** Each group starts together. */
  readonly groups: Cue[][] = [];
  readonly hidden = new Set<string>();
  readonly holding = new Map<string, string>();
  readonly perches = new Set<string>();
  readonly #draft: Draft;
  readonly #places: Map<string, Place>;
  /** The ids of whatever is carried at some point. */
  readonly #carried: Set<unknown>;
  /** Roughly where each role is by now. */
  readonly #x: Map<string, number>;
  readonly #edges: Record<Facing, number>;
  readonly #absent = new Set<string>();
  readonly #fallen = new Set<string>();
  /** By figure. */
  readonly #inHand = new Map<string, string>();
  readonly #perched = new Map<string, string>();
  readonly #visits = new Map<string, Visit>();
  /** The things that have been handled, and the figures who have used their hands. */
  readonly #used = new Set<string>();
  /** Until a message or a later caption, what the cast hands out is in their hands from the start. */
  #isOpening = true;
  /** These need their hands free until then. */
  readonly #gesturers = new Set<string>();

  constructor(draft: Draft, places: Map<string, Place>) {
    this.#draft = draft;
    this.#places = places;
    this.#carried = new Set(draft.cues.map(({ step }) => "item" in step && step.item));
    this.#x = new Map(Array.from(places, ([id, { x }]) => [id, x]));
    const xs = [0, ...this.#x.values()];
    this.#edges = { left: Math.min(...xs) - STRIDE, right: Math.max(...xs) + STRIDE };
    for (const { step: { type, actor } } of draft.cues.toReversed()) {
      if (type === "enter") this.#absent.add(actor!);
      if (type === "exit") this.#absent.delete(actor!);
    }
    for (const id of this.#absent) this.hidden.add(id);
  }

  #role(id: string): Role {
    return this.#draft.roles.get(id)!;
  }

  #push(cue: Cue): void {
    if (cue.step.together && this.groups.length) this.groups.at(-1)!.push(cue);
    else this.groups.push([cue]);
  }

  /** Puts a step of its own ahead of the group that `cue` is about to be in. */
  #precede({ step: { together }, at }: Cue, step: Step): void {
    this.groups.splice(this.groups.length - Number(!!together), 0, [{ step, at }]);
  }

  #crossing(type: "enter" | "exit", id: string): Step {
    return isProp(this.#role(id))
      ? { type: type === "enter" ? "show" : "hide", target: id }
      : { type, actor: id };
  }

  add(cue: Cue): void {
    const { step } = cue;
    const { type, actor = "" } = step;
    if (type === "send" || step.new_panel || type === "caption" && this.groups.length) {
      this.#isOpening = false;
    }
    if (type === "enter" || type === "exit") return this.#cross(cue, type, actor);
    if (type !== "mood") this.#summon(cue);
    this.#makeRoom(cue);
    if (type === "ragdoll") this.#topple(step, actor);
    if (step.type === "jump" && step.target) this.#runUp(cue, step.target);
    this.#climb(cue);
    if (cue.side) this.#aimAside(step, cue.side);
    if ("item" in step && !this.#handOut(cue, step.item!)) return;
    const last = this.groups.at(-1);
    const hidesMood = step.mood && !step.together && last?.every((each) => each.step.type === "mood") &&
      last.some((each) => each.step.actor === actor);
    if (hidesMood) last!.push({ step: { type: "wait", seconds: BEAT, together: true }, at: last![0].at });
    this.#push(cue);
    this.#follow(step);
  }

  /** Brings on those whom a step needs, and gets those who must put out a hand to their feet. */
  #summon(cue: Cue): void {
    const { step, at } = cue;
    const holders = [...this.#inHand].filter(([, item]) => "item" in step && step.item === item).map(([id]) =>
      id
    );
    for (const id of [...namedBy(step), ...holders]) {
      const isOther = id !== step.actor;
      if (isOther && ["face", "point_at", "speak"].includes(step.type)) continue;
      if (this.#absent.delete(id)) {
        this.#draft.warnings.add(`${show(id)} is not on stage here, and so enters first`, at);
        this.#precede(cue, this.#crossing("enter", id));
      }
      const needsHands = ERRANDS.includes(step.type) || step.type === "throw";
      if (isOther && needsHands && this.#fallen.delete(id)) this.#precede(cue, { actor: id, type: "stand" });
    }
  }

  #cross(cue: Cue, type: "enter" | "exit", id: string): void {
    if (this.#absent.has(id) === (type === "exit")) {
      this.#draft.warnings.add(
        `${show(id)} ${type === "exit" ? "has already left" : "is already on stage"}`,
        cue.at,
      );
    }
    this.#absent[type === "exit" ? "add" : "delete"](id);
    this.#visits.delete(id);
    this.#perched.delete(id);
    if (!isProp(this.#role(id))) return this.#push(cue);
    const { actor: _actor, side: _side, gait: _gait, ...rest } = cue.step as Step & { type: "enter" };
    this.#push({ ...cue, step: { ...rest, ...this.#crossing(type, id) } as Step });
  }

  /** Sends visitors back to their places if the step needs room: a message, a throw or a fall. */
  #makeRoom(cue: Cue): void {
    const { type, actor } = cue.step;
    if (type !== "send" && type !== "throw" && type !== "ragdoll") return;
    const ends = namedBy(cue.step).filter((id) => this.#role(id).isCast);
    for (const [id, visit] of this.#visits) {
      const others = type === "ragdoll" ? [actor!] : ends.includes(id) ? ends : [];
      const isCramped = others.some((other) =>
        other !== id && Math.abs(this.#x.get(id)! - this.#x.get(other)!) < ROOM
      );
      if (isCramped || visit.interval && ends.includes(id)) this.#goHome(id, visit, cue);
    }
  }

  #goHome(actor: string, { home, interval }: Visit, cue: Cue): void {
    const step: Step = { actor, type: "walk_to", x: home };
    if (interval) interval.push({ step: { ...step, together: true }, at: interval[0].at });
    else this.#precede(cue, step);
    this.#x.set(actor, home);
    this.#visits.delete(actor);
  }

  /** Away from the nearest figure. A body that only goes limp ends up in a heap. */
  #topple(step: Step, actor: string): void {
    const [nearest = 1] = this.#draft.cast
      .filter((role) => role.id !== actor && !isProp(role) && !this.#absent.has(role.id))
      .map(({ id }) => this.#x.get(id)! - this.#x.get(actor)!)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    Object.assign(step, { vx: nearest < 0 ? FALL.x : -FALL.x, vy: FALL.y });
  }

  #runUp(cue: Cue, target: string): void {
    const { actor } = cue.step;
    const goal = this.#x.get(target)!;
    const way = goal - this.#x.get(actor!)!;
    if (Math.abs(way) > 2 * STRIDE) {
      this.#precede(cue, { actor, type: "walk_to", x: goal - Math.sign(way) * STRIDE, gait: "run" });
    }
  }

  /** A jump to a target ends beside it. Its top can be aimed at only if it is free, and nothing in the story moves it. */
  #aimOnto(step: Step & { type: "jump" }): void {
    const role = this.#role(step.target!);
    const isTaken = [...this.#perched].some(([id, perch]) => perch === role.id && id !== step.actor);
    if (isTaken || role.isKicked || this.#carried.has(role.id) || kindOf(role).isScenery) return;
    const { x, height } = this.#places.get(role.id)!;
    Object.assign(step, { target: undefined, x, y: -height });
    this.perches.add(role.id);
    this.#perched.set(step.actor!, role.id);
  }

  /** Gets figures on and off props, and keeps others from climbing up into them. */
  #climb({ step, landing, side }: Cue): void {
    const { type, actor = "" } = step;
    const perch = this.#perched.get(actor);
    const isHop = step.type === "jump" && !step.target && !landing && !side;
    if (!isHop && (MOVES.includes(type) || type === "ragdoll")) this.#perched.delete(actor);
    if (step.type === "walk_to" && step.target) step.target = this.#perched.get(step.target) ?? step.target;
    if (step.type !== "jump") return;
    if (landing === "on") this.#aimOnto(step);
    else if (landing && perch && (step.target ?? perch) === perch) {
      const { x, width } = this.#places.get(perch)!;
      const way = this.#places.get(actor)!.x < x ? -1 : 1;
      Object.assign(step, { target: undefined, x: x + way * (width / 2 + ARMS_LENGTH), y: 0 });
    }
  }

  #aimAside(step: Step, side: Facing): void {
    const direction = side === "left" ? -1 : 1;
    const near = this.#x.get(step.actor!)! + direction * STRIDE;
    const far = direction * Math.max(direction * near, direction * this.#edges[side]);
    const x = {
      walk_to: far,
      point_at: far + direction * 10 * STRIDE,
      throw: near + direction * STRIDE,
    }[step.type as string];
    Object.assign(step, { x: x ?? near });
  }

  /** Has a thing ready for its first use. False if the step has been replaced. */
  #handOut(cue: Cue, id: string): boolean {
    const { step, at } = cue;
    const { owner } = this.#role(id);
    const target = "target" in step ? step.target : undefined;
    if (owner && !this.#used.has(id)) {
      const isFigure = !isProp(this.#role(owner));
      const isInHand = isFigure && !this.#used.has(owner);
      if (isInHand) this.holding.set(owner, id);
      if (!isInHand || !this.#isOpening || this.#gesturers.has(owner)) this.hidden.add(id);
      // A figure takes out what it gives. Anything else has to be shown before it can be picked up.
      if (this.hidden.has(id) && (!isFigure || owner !== step.actor)) {
        this.#precede(cue, { type: "show", target: id });
      }
    }
    for (const each of [id, owner, step.actor, target]) if (each) this.#used.add(each);
    if (!isProp(this.#role(step.actor!))) return true;
    // A prop cannot walk over, so the one it gives to comes and fetches the thing.
    if (target && !isProp(this.#role(target))) {
      const { target: _, ...rest } = step as Step & { type: "give" };
      this.add({ at, step: { ...rest, type: "pick_up", actor: target } });
    } else {
      const x = this.#x.get(target ?? step.actor!)!;
      this.#push({ at, step: { type: "move_to", target: id, x, together: step.together } });
    }
    return false;
  }

  /** Notes where a step leaves its actor and its thing. */
  #follow(step: Step): void {
    const { type, actor } = step;
    for (const [id, visit] of this.#visits) {
      if (type === "caption") visit.interval = this.groups.at(-1);
      else if (MOVES.includes(type) && namedBy(step).includes(id)) visit.interval = undefined;
    }
    if (!actor) return;
    if (type === "gesture") this.#gesturers.add(actor);
    if (type === "stand" || MOVES.includes(type)) this.#fallen.delete(actor);
    if (type === "ragdoll") {
      this.#fallen.add(actor);
      this.#visits.delete(actor);
      this.#inHand.delete(actor);
    }
    const from = this.#x.get(actor)!;
    const { item, target, x } = step as { item?: string; target?: string; x?: number };
    const isErrand = ERRANDS.includes(type);
    if (MOVES.includes(type)) {
      const goal = this.#x.get((type === "pick_up" ? item : target) ?? "");
      const to = goal === undefined
        ? x ?? from
        : Math.min(Math.max(from, goal - ARMS_LENGTH), goal + ARMS_LENGTH);
      this.#x.set(actor, to);
      if (!isErrand) this.#visits.delete(actor);
      else if (to !== from && !this.#visits.has(actor)) this.#visits.set(actor, { home: from });
    }
    if (!item) return;
    this.#x.set(item, this.#x.get(target ?? "") ?? x ?? this.#x.get(actor)!);
    for (const [id, held] of this.#inHand) if (id === actor || held === item) this.#inHand.delete(id);
    const taker = type === "pick_up" ? actor : type === "put_down" ? undefined : target;
    if (taker && !isProp(this.#role(taker))) this.#inHand.set(taker, item);
  }
}

export function block(draft: Draft, places: Map<string, Place>): Blocking {
  const blocker = new Blocker(draft, places);
  for (const cue of draft.cues) blocker.add(cue);
  const { groups, hidden, holding, perches } = blocker;
  return { cues: groups.flat(), hidden, holding, perches };
}
