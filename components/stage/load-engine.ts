// The one dynamic import behind the stage and its controls.

import { lazy } from "../../src/lazy.ts";

export const loadEngine = lazy(() => import("./engine.ts"));
