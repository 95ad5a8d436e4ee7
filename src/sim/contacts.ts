// `collided` between actors, which needs no physics: they pass through each other, and their boxes touch.

import { boxesOverlap } from "../math/box.ts";
import { buildBoxTree, visitTouching } from "../math/box-tree.ts";
import { CLEARANCE } from "./areas.ts";
import type { TickContext } from "./world.ts";

export function watchContacts({ state, raise }: TickContext): void {
  const { actors, byId, touching } = state;
  for (const [key, ids] of touching) {
    const [first, second] = ids.map((id) => byId.get(id));
    if (!first || !second || !boxesOverlap(first.box, second.box, CLEARANCE)) touching.delete(key);
  }
  const tree = buildBoxTree(actors);
  for (const actor of actors) {
    visitTouching(tree, actor.box, (other) => {
      if (actor.id >= other.id) return;
      const key = `${actor.id}\0${other.id}`;
      if (touching.has(key)) return;
      touching.set(key, [actor.id, other.id]);
      raise("collided", actor, other);
    });
  }
}
