// The prop that an actor holds. Taking, carrying and letting go are in the other files here, which load on demand.

import type { TickContext } from "../../../engine/context.ts";
import type { Field } from "../../../format/field.ts";
import { type Reading, show } from "../../../format/reading.ts";
import type { SceneObject } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import { isEmoji, matchPropKind, PROP_KINDS } from "../../objects/prop/kinds.ts";
import type { Aspect } from "../../types.ts";

export interface HoldingAspect {
  actor: {
    /** The id of the prop that it starts with. A file may give a kind, which the reader turns into an id. */
    holding?: string;
  };
  live: {
    holding: string | null;
    /** The actor's own `holding` as last seen, so that an edit of it shows at once. */
    sourceHolding?: string;
  };
  snapshot: { holding: string | null };
}

/** The field of an action that names a prop. */
export const ITEM: Field = { kind: "reference", types: ["prop"] };

const grip = lazy(() => import("./grip.ts"));

/** Turns each `holding` into an id: of that prop, of the first free one of that kind, or of a new one. */
function resolveHolding(objects: SceneObject[], reading: Reading): void {
  const byId = new Map(objects.map((object) => [object.id, object]));
  const actors = objects.filter((object) => object.type === "actor").filter(({ holding }) => holding);
  const named = new Set(actors.map(({ holding }) => holding));
  const held = new Set<string>();
  for (const actor of actors) {
    const word = actor.holding!;
    const kind = isEmoji(word) ? word : matchPropKind(word);
    const isFree = (object?: SceneObject): boolean => object?.type === "prop" && !held.has(object.id);
    let id = isFree(byId.get(word))
      ? word
      : objects.find((object) =>
        isFree(object) && !named.has(object.id) && kind && "kind" in object && object.kind === kind
      )?.id;
    if (!id && kind) {
      id = kind;
      for (let count = 2; byId.has(id); count++) id = `${kind}-${count}`;
      byId.set(id, objects[objects.push({ id, type: "prop", kind, x: actor.x, y: actor.y - 500 }) - 1]);
    }
    if (id) {
      held.add(actor.holding = id);
      continue;
    }
    const path = `objects[${objects.indexOf(actor)}].holding`;
    if (held.has(word)) reading.warn(`someone else already holds ${show(word)}`, path);
    else {
      const among = [...objects.filter(isFree).map(({ id }) => id), ...PROP_KINDS];
      reading.warn(`${show(word)} is neither a prop nor a kind of prop`, path, { word, among });
    }
  }
}

function sync(context: TickContext): void {
  const { actors, byId } = context.state;
  for (let at = 0; at < actors.length; at++) {
    const actor = actors[at];
    if (actor.holding) {
      const item = byId.get(actor.holding);
      if (item?.type === "actor" || item?.mover?.holder !== actor.id) actor.holding = null;
    }
    if (actor.source.holding !== actor.sourceHolding) grip.loaded?.takeOwn(context, actor);
  }
}

export const holding: Aspect<HoldingAspect> = {
  actorFields: { holding: { kind: "name", examples: PROP_KINDS } },
  create: () => ({ holding: null }),
  normalize: resolveHolding,
  code: ({ holding }) => holding ? grip : undefined,
  sync,
  snapshot: ({ holding }) => ({ holding }),
  digest: ({ holding }) => holding ?? "",
};
