// The one dynamic import behind the stage and its controls.

import { lazy } from "../shared/lazy.ts";

export const loadEngine = lazy(() => import("./engine.ts"));
