// The one dynamic import of the figure reader, so that it can be asked for ahead of the code that uses it.

import { lazy } from "../lazy.ts";

export const loadFigureReader = lazy(() => import("./read-and-mount.ts"));
