import type { Behaviour } from "../../../engine/context.ts";
import { toggling } from "../../staging/changes.ts";
import type { ShowAction } from "./action.ts";

export const behaviour: Behaviour<ShowAction> = toggling(true);
