import type { Behaviour } from "../../../engine/context.ts";
import { isHidden } from "../../../engine/stage.ts";
import { walkOf } from "../../../engine/walk.ts";
import { setVisible } from "../../staging/changes.ts";
import { type Crossing, wingOf } from "../../staging/wings.ts";
import type { ExitAction } from "./action.ts";

export const behaviour: Behaviour<ExitAction, Crossing> = {
  begin(context, actor, { side, gait }, task) {
    if (isHidden(actor)) return "done";
    task.state.wing ??= wingOf(context, actor, actor.x, side);
    task.state.walk ??= Object.freeze({ type: "walk_to", x: task.state.wing, gait });
    return walkOf(context).begin(context, actor, task.state.walk, task);
  },
  step(context, actor, _action, task) {
    const result = walkOf(context).step(context, actor, task.state.walk!, task);
    // Whoever is stopped by a wall has still left the story.
    if (result) setVisible(context, actor, false);
    // It has faded out, and does not pop as well.
    if (result === "done") context.state.stage.toggledAt.delete(actor.id);
    return result;
  },
};
