// Which features a stage loads, and when. Each is a dynamic import, so that readers download only what a page uses.

import { lazy } from "../../src/lazy.ts";
import { stageUsesPage } from "../page/uses-page.ts";
import { hearsClicks } from "./hears-clicks.ts";
import { loadRevisions } from "./load-revisions.ts";
import type { PluginRow } from "./plugin.ts";

const loadDirector = lazy(() => import("../director/director.ts"));

export const PLUGIN_TABLE: readonly PluginRow[] = [
  { applies: (host) => !!host.theme, load: () => import("./theme.ts") },
  {
    applies: (host) => host.editable,
    // Its edits must take effect at once.
    load: async () => {
      const [director] = await Promise.all([loadDirector(), loadRevisions()]);
      await director.loadParts();
      return director;
    },
  },
  { applies: (_, scene) => hearsClicks(scene), load: () => import("./clicks.ts") },
  { applies: (host) => host.overlay, load: () => import("../overlay/overlay.ts") },
  { applies: (host) => host.scrollDriven, load: () => import("../scroll-driven/scroll-driven.ts") },
  { applies: stageUsesPage, load: () => import("../page/stage-page.ts") },
];
