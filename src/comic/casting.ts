// Decides who and what is in a panel, and from which beat's still each of them is taken.

import { type Box, boxesOverlap, emptyBox, joinBox } from "../math/box.ts";
import { FACE } from "../rig/face.ts";
import type { Beat } from "./beats.ts";
import { type Cutout, cutOut, extentOf, holderOf, isFlying, isWalking, mirror } from "./cutout.ts";

/** Objects that touch, and so keep their places to one another: an actor, what it holds and the chair under it. */
export interface Cluster {
  members: Cutout[];
  box: Box;
}

export interface Part {
  object: Cutout;
  beat: Beat;
  /** How much its own beat matters to its look. */
  weight: number;
}

const WEIGHTS = { unseen: 0, aside: 1, words: 2, change: 2.5, pose: 3, deed: 4 } as const;
/** Of whoever is only spoken to or stands by, and of what is merely next to someone. */
const ONLOOKER = 0.5;
const SCENERY = 0.25;
/** How far open the mouth of a speaker is. */
const TALKING = 0.85;
/** Units between feet and what they stand on, and between a jumper and what it jumps on or off. */
const FOOTING = 30;
const LEAP = { width: 400, height: 700 };

export function isSpeech({ words }: Beat): boolean {
  return !!words && words.kind !== "caption" && words.kind !== "message";
}

/** Those whom the beats cannot do without. */
export function principals(beats: Beat[]): Map<string, Part> {
  const parts = new Map<string, Part>();
  for (const beat of beats) {
    const { portrayal: { role }, words, subjects, still } = beat;
    for (const id of role === "unseen" ? [] : subjects) {
      const weight = words && id !== words.from ? ONLOOKER : WEIGHTS[role];
      const former = parts.get(id);
      const takesOver = id === words?.from && former?.beat.portrayal.isLasting;
      if (takesOver || weight > (former?.weight ?? 0)) {
        parts.set(id, { object: still.get(id)!, beat, weight });
      }
    }
  }
  for (const beat of beats.filter(isSpeech)) {
    const { from = "", kind } = beat.words!;
    const [part, speaker] = [parts.get(from), beat.still.get(from)];
    if (part?.object.type !== "actor" || speaker?.type !== "actor") continue;
    const object = part.object = cutOut(part.object);
    const { body } = object.motion;
    // The body may be of another moment, but the face goes with the words.
    if (object.mood !== speaker.mood) {
      [object.mood, body.face] = [speaker.mood, [...speaker.motion.body.face]];
    }
    if (kind !== "think") body.face[FACE.speech] = TALKING;
  }
  return parts;
}

/** With one more from a beat's still, if it is there. */
export function withOnlooker(parts: Map<string, Part>, beat: Beat, id = ""): Map<string, Part> {
  const object = beat.still.get(id);
  return !object || parts.has(id) ? parts : new Map(parts).set(id, { object, beat, weight: ONLOOKER });
}

/** Whether an actor stands on a prop, or is in the air over it. */
function isAbove(actor: Cutout, prop: Cutout): boolean {
  if (actor.type !== "actor" || prop.type === "actor" || !prop.feature.traits.solid) return false;
  const { left, right, top } = prop.box;
  const height = top - actor.y;
  if (holderOf(prop) || height < -FOOTING || height > LEAP.height) return false;
  const margin = height > FOOTING ? LEAP.width : 0;
  return actor.x >= left - margin && actor.x <= right + margin;
}

/** Adds what they hold, whoever holds them, and the things that they touch or are above. */
function withBelongings(given: Map<string, Part>): Part[] {
  const parts = new Map(given);
  // Iterating over a map takes in what is added to it meanwhile.
  for (const { object, beat, weight } of parts.values()) {
    const holder = beat.still.get(holderOf(object) ?? "");
    if (holder && !parts.has(holder.id)) parts.set(holder.id, { object: holder, beat, weight: ONLOOKER });
    for (const other of beat.still.values()) {
      if (other.type === "actor" || parts.has(other.id) || !other.feature.traits.movable) continue;
      const isWith = holderOf(other)
        ? holderOf(other) === object.id
        : isAbove(object, other) || !holderOf(object) && !isWalking(object) &&
            (weight > SCENERY || other.box.bottom < object.box.bottom) &&
            boxesOverlap(other.box, object.box, object.type === "actor" && !object.seat ? -60 : 4);
      if (isWith) parts.set(other.id, { object: other, beat, weight: SCENERY });
    }
  }
  return [...parts.values()];
}

function belongTogether(a: Part, b: Part): boolean {
  if (holderOf(a.object) === b.object.id || holderOf(b.object) === a.object.id) return true;
  if (isAbove(a.object, b.object) || isAbove(b.object, a.object)) return true;
  if (isWalking(a.object) || isWalking(b.object) || !boxesOverlap(a.object.box, b.object.box, 30)) {
    return false;
  }
  if (isFlying(a.object) || isFlying(b.object)) return false;
  const actors = [a.object, b.object].filter((object) => object.type === "actor");
  if (actors.length < 2) return !actors.length || a.beat === b.beat || !!actors[0].seat;
  // Two who merely pass each other are set apart.
  return a.beat === b.beat && a.weight === WEIGHTS.deed && Math.abs(a.object.x - b.object.x) > 300;
}

function clusterOf(members: Cutout[]): Cluster {
  return { members, box: members.reduce((box, member) => joinBox(box, extentOf(member)), emptyBox()) };
}

/** From left to right, as on the stage. Whoever would stand idle with their back to all the others turns round. */
export function clusters(cast: Map<string, Part>): Cluster[] {
  let groups: Part[][] = [];
  for (const part of withBelongings(cast)) {
    const joined = groups.filter((group) => group.some((other) => belongTogether(part, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), part]];
  }
  groups.sort((a, b) => a[0].object.x - b[0].object.x);
  return groups.map((group, place) => {
    const members = group.map(({ object }) => object);
    const outwards = groups.length < 2 ? 0 : place === 0 ? -1 : place === groups.length - 1 ? 1 : 0;
    const [free, ...rest] = group.filter(({ object }) => !holderOf(object));
    const turns = !rest.length && free?.object.type === "actor" && free.object.facing === outwards &&
      (free.weight === ONLOOKER || isSpeech(free.beat) || free.beat.portrayal.role === "pose");
    return clusterOf(turns ? members.map((member) => mirror(member, free.object.x)) : members);
  });
}

/** All in one, for a scene whose terrain or writing would not make sense with the gaps closed. */
export function asStaged(cast: Map<string, Part>): Cluster[] {
  return [clusterOf(withBelongings(cast).map(({ object }) => object))];
}
