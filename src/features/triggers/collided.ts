// Two things touch. The world raises it for solids. Actors pass through each other, so their boxes are watched here.

import type { TickContext } from "../../engine/context.ts";
import { forgetRemoved } from "../../engine/objects.ts";
import { roomForOverlaps } from "../../engine/overlaps.ts";
import { isHidden } from "../../engine/stage.ts";
import type { LiveActor } from "../../engine/state.ts";
import { boxesOverlap } from "../../math/box.ts";
import { type BoxTree, buildBoxTree, refitBoxTree, visitTouching } from "../../math/box-tree.ts";
import type { TriggerFeature, Watcher } from "../types.ts";
import { EXIT_MARGIN } from "./area.ts";

const REBUILD_TICKS = 120;

/** Actor id → the later ids of the actors that it touches, so that `collided` fires only as contact begins. */
type Touching = Map<string, Set<string>>;

function watchActors(context: TickContext): Watcher {
  const touchingOf = (): Touching => (context.state.memory.touching ??= new Map()) as Touching;
  forgetRemoved(context.state, touchingOf());
  let tree: BoxTree<LiveActor>;
  let indexed: LiveActor[];
  let actor: LiveActor;
  const met: LiveActor[] = [];

  const part = (id: string, _: string, others: Set<string>): void => {
    const other = context.state.byId.get(id);
    if (!other || !boxesOverlap(actor.box, other.box, EXIT_MARGIN)) others.delete(id);
  };
  const meet = (other: LiveActor): void => {
    if (isHidden(other)) return;
    if (actor.id < other.id && !touchingOf().get(actor.id)?.has(other.id)) met.push(other);
  };

  const step = (): void => {
    if (!context.book.hears("collided")) return;
    const { actors, tick } = context.state;
    const touching = touchingOf();
    let room = roomForOverlaps(context, touching);
    if (actors === indexed && tick % REBUILD_TICKS) refitBoxTree(tree);
    else tree = buildBoxTree(indexed = actors);
    for (let place = 0; place < actors.length; place++) {
      actor = actors[place];
      touching.get(actor.id)?.forEach(part);
      if (room > 0 && !isHidden(actor)) visitTouching(tree, actor.box, meet);
      if (!met.length) continue;
      room -= met.length;
      // The tree's order depends on when it was built, which a seek changes.
      for (const other of met.splice(0).sort((a, b) => a.id < b.id ? -1 : 1)) {
        touching.set(actor.id, (touching.get(actor.id) ?? new Set<string>()).add(other.id));
        context.raise("collided", actor, other);
      }
    }
  };
  return { step };
}

export const collided: TriggerFeature<"collided"> = {
  type: "collided",
  source: "any",
  target: "any",
  isSymmetric: true,
  watch: watchActors,
  words: { verb: "bumps into", anyTarget: "anything" },
};
