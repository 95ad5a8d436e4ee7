import type { Behaviour } from "../../../engine/context.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { changeObject } from "../../staging/changes.ts";
import type { SetAction } from "./action.ts";

export const behaviour: Behaviour<SetAction> = {
  begin(context, _actor, { target = "", text, label, color }) {
    const object = context.state.byId.get(target);
    if (!object) return "blocked";
    const given = Object.entries({ text, label, color }).filter(([, value]) => value !== undefined);
    const known = given.filter(([key]) => key in object.feature.fields);
    changeObject(context, object, Object.fromEntries(known));
    return known.length < given.length ? "blocked" : "done";
  },
  step: whenTimeIsUp,
};
