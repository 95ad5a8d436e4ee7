import { errandBehaviour, partnerOf } from "../../aspects/holding/errand.ts";
import { deliver, setDown } from "../../aspects/holding/handling.ts";
import { pass } from "../../aspects/holding/meeting.ts";
import type { GiveAction } from "./action.ts";

export const behaviour = errandBehaviour<GiveAction>((errand, action) => {
  const { context, actor, task: { state } } = errand;
  const id = partnerOf(errand, action.target);
  if (id === undefined) return "blocked";
  const taker = context.state.byId.get(id);
  state.isDone ||= taker?.type === "actor" && !!taker.holding &&
    taker.holding === (state.item ?? action.item);
  return deliver(errand, { item: action.item, target: id }, (item, target) => {
    if (target === actor) return "done";
    return target?.type === "actor" ? pass(errand, target, item) : setDown(errand, item, { target });
  });
});
