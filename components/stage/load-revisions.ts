// The one dynamic import of the code that changes a stage's scene once it is in place.

import { lazy } from "../../src/lazy.ts";

export const loadRevisions = lazy(() => import("./revisions.ts"));
