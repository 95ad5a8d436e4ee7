// Makes a scene of a draft.

import { kindOf } from "../features/objects/prop/kinds.ts";
import type { Scene, SceneObject } from "../format/scene.ts";
import { block, type Blocking } from "./blocking.ts";
import { type Draft, isProp, type Role } from "./draft.ts";
import { type Place, placeRoles } from "./places.ts";

/** Each can be read on a white page and on a black one. */
const COLORS = ["#2f7fe0", "#e0592a", "#1f9d6b", "#a259e0", "#b8860b", "#dd4b8e", "#1697ad", "#7a8699"];

const DESK_HEIGHT = kindOf({ kind: "desk" }).height;

/** A scene leaves out what is not set. */
function withoutUnset<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}

/** By id, for the figures that nothing else tells apart. A lone one keeps the page's ink. */
function colorsOf({ cast }: Draft): Map<string, string> {
  const figures = cast.filter((role) => !isProp(role) && !role.character && !role.figure);
  const free = COLORS.filter((color) => !cast.some((role) => role.color === color));
  const plain = figures.length > 1 ? figures.filter(({ color }) => !color) : [];
  return new Map(plain.map(({ id }, index) => [id, free[index] ?? `hsl(${index * 137 % 360} 55% 48%)`]));
}

function toProp(
  role: Role,
  { x, height, scale }: Place,
  { hidden, perches }: Blocking,
  owner?: Role,
): SceneObject {
  const { id, kind, src, label, color, isSolid = false } = role;
  // A sign is anchored at its foot, and carries its own words.
  const isSign = kind === "sign" && !src;
  return {
    id,
    type: "prop",
    x,
    y: isSign ? 0 : owner?.kind === "desk" ? -DESK_HEIGHT - height / 2 : -height / 2,
    kind: src ? undefined : kind,
    src,
    facing: kind === "chair" && x > 0 ? "left" : undefined,
    scale: scale === 1 ? undefined : scale,
    solid: isSolid,
    frozen: perches.has(id) || undefined,
    color,
    ...isSign ? { text: label } : { label },
    visible: hidden.has(id) ? false : undefined,
  };
}

export function stageDraft(draft: Draft): { scene: Scene; lines: number[] } {
  const places = placeRoles(draft);
  const blocking = block(draft, places);
  const colors = colorsOf(draft);
  const toObject = (role: Role): SceneObject => {
    const { id, label, character, figure, mood, color = colors.get(id) } = role;
    const place = places.get(id)!;
    if (isProp(role)) return toProp(role, place, blocking, draft.roles.get(role.owner ?? ""));
    return {
      id,
      type: "actor",
      x: place.x,
      y: 0,
      facing: place.x > 0 ? "left" : undefined,
      label,
      character,
      figure,
      color,
      mood,
      holding: blocking.holding.get(id),
      visible: blocking.hidden.has(id) ? false : undefined,
    };
  };
  const things = [...draft.roles.values()].filter(({ isCast }) => !isCast);
  const scene: Scene = {
    format: "stk-scene",
    version: 1,
    title: draft.title,
    objects: [...draft.cast, ...things].map(toObject).map(withoutUnset),
    script: blocking.cues.map(({ step }) => withoutUnset(step)),
  };
  return { scene: withoutUnset(scene), lines: blocking.cues.map(({ at }) => at.line) };
}
