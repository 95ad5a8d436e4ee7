// Makes a stage's player, with the list of its plugins. Each is a dynamic import, so that readers download
// only what a page uses.

import { lazy } from "../../src/lazy.ts";
// The controls are there with the first picture.
import "../controls/views.ts";
import { stageUsesPage } from "../page/uses-page.ts";
import { Player } from "../player/player.ts";
import type { PluginRow, StageHost } from "../player/plugin.ts";
import { loadRevisions } from "../player/scene-loader.ts";
import { usesClicks } from "../player/uses-clicks.ts";
import type { SourceTracker } from "../shared/source-tracker.ts";

const loadDirector = lazy(() => import("../director/director.ts"));

const PLUGINS: readonly PluginRow[] = [
  { applies: (host) => !!host.theme, load: lazy(() => import("../player/theme.ts")) },
  {
    applies: (host) => host.editable,
    // Its edits must take effect at once.
    load: lazy(async () => {
      const [director] = await Promise.all([loadDirector(), loadRevisions()]);
      await director.loadParts();
      return director;
    }),
  },
  { applies: (_, scene) => usesClicks(scene), load: lazy(() => import("../player/clicks.ts")) },
  {
    applies: (host, { script }) => !!script?.length && !host.editable && !host.overlay,
    load: lazy(() => import("../player/transcript.ts")),
  },
  { applies: (host) => host.overlay, load: lazy(() => import("../overlay/overlay.ts")) },
  { applies: (host) => host.scrollDriven, load: lazy(() => import("../scroll-driven/scroll-driven.ts")) },
  {
    applies: (host) => Number.isFinite(parseFloat(`${host.progress}`)),
    load: lazy(() => import("../progress/progress.ts")),
  },
  { applies: stageUsesPage, load: lazy(() => import("../page/stage-page.ts")) },
];

export function createPlayer(host: StageHost, source: SourceTracker): Player {
  return new Player(host, source, PLUGINS);
}
