import { errandBehaviour } from "../../aspects/holding/errand.ts";
import { deliver, setDown } from "../../aspects/holding/handling.ts";
import type { PutDownAction } from "./action.ts";

export const behaviour = errandBehaviour<PutDownAction>((errand, action) =>
  deliver(errand, action, (item, target) => setDown(errand, item, { x: action.x, target }))
);
