// The one dynamic import of the figure reader, so that it can be asked for ahead of the code that uses it.

import { lazy } from "../../src/lazy.ts";

export const loadFigureReader = lazy(() => import("../../src/rig/read-and-mount.ts"));
