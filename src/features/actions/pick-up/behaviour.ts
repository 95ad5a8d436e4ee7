import { isLoose } from "../../../engine/objects.ts";
import { errandBehaviour, giveUp, nearest } from "../../aspects/holding/errand.ts";
import { fetchItem, itemOf } from "../../aspects/holding/handling.ts";
import type { PickUpAction } from "./action.ts";

export const behaviour = errandBehaviour<PickUpAction>((errand, action) => {
  const { context, task: { state } } = errand;
  state.item ??= action.item ??
    nearest(
      errand,
      context.state.movables.filter((each) => !each.mover && isLoose(each.feature.traits, each.source)),
    );
  if (state.item === undefined) return giveUp(errand, "there is nothing to pick up");
  const item = itemOf(errand);
  return item ? fetchItem(errand, item) : "blocked";
});
