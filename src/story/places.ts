// Where everyone and everything starts: one row, with the cast in order and each thing near whoever first uses it.

import { kindOf } from "../features/objects/prop/kinds.ts";
import type { Step } from "../format/scene.ts";
import { clamp } from "../math/scalar.ts";
import { type Draft, isProp, type Role } from "./draft.ts";

/** Units between neighbours in a cast of two, of three, and of more. Three fit one shot on a phone, and four on a desktop. */
const SPACINGS = [1700, 1400, 1250];
const FIGURE_WIDTH = 500;
const GAP = 200;
/** A place that someone goes to is far enough away for the walk to show. */
const WAY = 600;
/** A prop in the cast is at least this large, unless it is carried. */
const SMALLEST_MEMBER = 560;

/** The ids that a step names, whoever does it first. */
export function namedBy(step: Step): string[] {
  return ["actor", "from", "to", "item", "target"].flatMap((key) => Reflect.get(step, key) ?? []);
}

export interface Place {
  x: number;
  width: number;
  height: number;
  scale: number;
}

function sizeOf(role: Role, isCarried: boolean): Place {
  if (!isProp(role)) return { x: 0, width: FIGURE_WIDTH, height: 0, scale: 1 };
  const { width, height } = kindOf(role);
  const needed = role.isCast && !isCarried ? SMALLEST_MEMBER / Math.max(width, height) : 1;
  const scale = Math.max(1, Math.round(needed * 10) / 10);
  return { x: 0, width: width * scale, height: height * scale, scale };
}

/** Without an order from the author, whoever comes in from a side stands on that side. */
function orderOf({ cast, cues, isOrdered }: Draft): Role[] {
  if (isOrdered) return cast;
  const sides = new Map<string | undefined, number>();
  for (const { step } of cues.toReversed()) {
    if (step.type === "enter" && step.side) sides.set(step.actor, step.side === "left" ? -1 : 1);
  }
  return cast.toSorted((a, b) => (sides.get(a.id) ?? 0) - (sides.get(b.id) ?? 0));
}

/** Whether two members are ever on stage at once. If not, they can have the same place. */
function meetings({ cues }: Draft): (a: Role, b: Role) => boolean {
  const stays = new Map<string, { from: number; to: number }>();
  cues.forEach(({ step }, index) => {
    for (const id of namedBy(step)) {
      const from = stays.get(id)?.from ??
        (step.type === "enter" ? index - (step.together ? 2 : 1) : -Infinity);
      stays.set(id, { from, to: step.type === "exit" ? index : Infinity });
    }
  });
  const isBefore = (a: Role, b: Role): boolean =>
    (stays.get(a.id)?.to ?? Infinity) <= (stays.get(b.id)?.from ?? -Infinity);
  return (a, b) => !isBefore(a, b) && !isBefore(b, a);
}

/** By id. A thing that someone starts with has that one's `x`. */
export function placeRoles(draft: Draft): Map<string, Place> {
  const { roles, cues } = draft;
  const cast = orderOf(draft);
  const carried = new Set(cues.map(({ step }) => "item" in step && step.item));
  const places = new Map(Array.from(roles, ([id, role]) => [id, sizeOf(role, carried.has(id))]));

  const around = new Map(
    cast.map(({ id }, index) => [id, { index, left: [] as Role[], right: [] as Role[] }]),
  );
  const ends = { left: [] as Role[], right: [] as Role[] };
  const placed = new Set<Role>();
  for (const { step } of cues) {
    const [user, ...others] = namedBy(step);
    const home = around.get(user);
    for (const thing of others.map((id) => roles.get(id)!)) {
      if (!home || thing.isCast || thing.owner || placed.has(thing)) continue;
      placed.add(thing);
      const [outer, inner] = home.index < (cast.length - 1) / 2
        ? ["left", "right"] as const
        : ["right", "left"] as const;
      const isSmall = carried.has(thing.id) || thing.isSolid;
      if (step.type === "walk_to" && !isSmall) ends[outer].push(thing);
      else home[isSmall ? inner : outer].push(thing);
    }
  }
  // Such as what only a prop was told to use.
  for (const role of roles.values()) {
    if (!role.isCast && !role.owner && !placed.has(role)) ends.right.push(role);
  }

  const row = [
    ...ends.left.toReversed(),
    ...cast.flatMap((
      role,
    ) => [...around.get(role.id)!.left.toReversed(), role, ...around.get(role.id)!.right]),
    ...ends.right,
  ];
  const distant = new Set([...ends.left, ...ends.right]);
  const meet = meetings(draft);
  const sharers = new Set<Role>();
  let sharing: Role[] = [];
  row.forEach((role) => {
    const canShare = role.isCast && sharing.length > 0 &&
      sharing.every((other) => other.isCast && !meet(role, other));
    if (canShare) sharers.add(role);
    sharing = canShare ? [...sharing, role] : [role];
  });
  const spacing = SPACINGS[clamp(cast.length - sharers.size - 2, 0, SPACINGS.length - 1)];
  let [edge, lastMember] = [0, -Infinity];
  row.forEach((role, index) => {
    const place = places.get(role.id)!;
    const gap = distant.has(role) || distant.has(row[index - 1]) ? WAY : GAP;
    place.x = edge + gap + place.width / 2;
    if (sharers.has(role)) place.x = lastMember;
    else if (role.isCast) lastMember = place.x = Math.max(place.x, lastMember + spacing);
    edge = Math.max(edge, place.x + place.width / 2);
  });
  const middle = cast.length ? (places.get(cast[0].id)!.x + lastMember) / 2 : 0;
  for (const { id } of row) places.get(id)!.x = Math.round(places.get(id)!.x - middle) + 0;
  for (const { id, owner } of roles.values()) if (owner) places.get(id)!.x = places.get(owner)?.x ?? 0;
  return places;
}
