import type { Behaviour } from "../../../engine/context.ts";
import { toggling } from "../../staging/changes.ts";
import type { HideAction } from "./action.ts";

export const behaviour: Behaviour<HideAction> = toggling(false);
