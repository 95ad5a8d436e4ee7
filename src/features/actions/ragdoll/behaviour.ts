import type { Behaviour } from "../../../engine/context.ts";
import { clamp } from "../../../math/scalar.ts";
import { toTicks } from "../../../math/ticks.ts";
import { worldOf } from "../../../world/footing.ts";
import { collapse, isResting } from "../../../world/tumbling.ts";
import type { RagdollAction } from "./action.ts";

const LONGEST_RAGDOLL = toTicks(5);

export const behaviour: Behaviour<RagdollAction> = {
  canBegin: (context, actor) => worldOf(context).footingOf(actor).phase?.kind !== "landing",
  begin(context, actor, { vx, vy }, task) {
    const world = worldOf(context);
    if (task.elapsed || world.footingOf(actor).phase?.kind === "lost") return "done";
    const velocity = { x: vx ?? actor.vx, y: vy ?? actor.vy };
    // Whoever is thrown or tripped goes head first; whoever faints tips the way that they face.
    // With less spin than this, a body folds onto its knees and stays there.
    const spin = Math.sign(velocity.x || actor.facing) * clamp(Math.abs(velocity.x) / 450, 2.5, 5);
    collapse(world, actor, velocity, { spin });
  },
  step(context, actor, _action, { elapsed }) {
    const { phase } = worldOf(context).footingOf(actor);
    if (phase?.kind !== "lying" || isResting(phase) || elapsed >= LONGEST_RAGDOLL) return "done";
  },
};
