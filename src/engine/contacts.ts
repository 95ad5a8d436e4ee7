// `collided` between actors, which needs no physics: they pass through each other, and their boxes touch.

import { boxesOverlap } from "../math/box.ts";
import { type BoxTree, buildBoxTree, refitBoxTree, visitTouching } from "../math/box-tree.ts";
import { CLEARANCE } from "./areas.ts";
import type { LiveActor } from "./state.ts";
import type { TickContext } from "./world.ts";

const REBUILD_TICKS = 120;

/** Gives the function that runs each tick. */
export function watchContacts(context: TickContext): () => void {
  let tree: BoxTree<LiveActor>;
  let indexed: LiveActor[];
  let actor: LiveActor;
  const met: LiveActor[] = [];

  const part = (id: string, _: string, others: Set<string>): void => {
    const other = context.state.byId.get(id);
    if (!other || !boxesOverlap(actor.box, other.box, CLEARANCE)) others.delete(id);
  };
  const meet = (other: LiveActor): void => {
    if (actor.id < other.id && !context.state.touching.get(actor.id)?.has(other.id)) met.push(other);
  };

  return () => {
    const { actors, tick, touching } = context.state;
    if (actors === indexed && tick % REBUILD_TICKS) refitBoxTree(tree);
    else tree = buildBoxTree(indexed = actors);
    for (let place = 0; place < actors.length; place++) {
      actor = actors[place];
      touching.get(actor.id)?.forEach(part);
      visitTouching(tree, actor.box, meet);
      if (!met.length) continue;
      // The tree's order depends on when it was built, which a seek changes.
      for (const other of met.splice(0).sort((a, b) => a.id < b.id ? -1 : 1)) {
        touching.set(actor.id, (touching.get(actor.id) ?? new Set<string>()).add(other.id));
        context.raise("collided", actor, other);
      }
    }
  };
}
