// The one dynamic import of the bundled figures.

import { lazy } from "../lazy.ts";

export const loadCharacterCode = lazy(() => import("./load-character.ts"));
