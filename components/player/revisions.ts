// Changes a stage's scene once it is in place, with the least disturbance: for a source that was given
// again, for the director, and for queued actions.

import { editRun } from "../../src/engine/edit-run.ts";
import { type Cast, castName, picturesOf } from "../../src/engine/figures.ts";
import { applyLooks, differsOnlyInLooks, sameData } from "../../src/format/compare-scenes.ts";
import type { Problem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { emitWarnings } from "../shared/events.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import { loadSourceCast } from "../source/load-cast.ts";
import type { Source } from "../source/read-source.ts";
import type { Player } from "./player.ts";

export { clearQueue, enqueue } from "../../src/engine/edit-run.ts";
export { Performance } from "../../src/engine/performance.ts";

function editInPlace(player: Player, scene: Scene, cast: Cast): void {
  editRun(player.run, scene, cast);
  player.changed("edit");
}

/** Null if a figure or a picture must be fetched. */
function castIfLoaded(
  { scene: present, cast: presentCast }: Player,
  scene: Scene,
): Cast | null {
  const { objects, figures = {} } = scene;
  const { pictures } = presentCast;
  if ([...picturesOf(scene).keys()].some((url) => !pictures?.has(url))) return null;
  const cast = Object.assign(new Map(presentCast), { pictures });
  const names = new Set(objects.map((object) => object.type === "actor" && castName(object)));
  for (const name of names) {
    if (!name || cast.has(name) && figures[name] === present.figures?.[name]) continue;
    if (!Object.hasOwn(figures, name)) return null;
    cast.set(name, mountFigure(figures[name]));
  }
  for (const name of cast.keys()) if (!names.has(name)) cast.delete(name);
  return cast;
}

/** As `SceneLoader.prepare`, for a source that is not a new file. */
export async function prepareRevision(
  player: Player,
  source: Source,
  signal: AbortSignal,
): Promise<() => boolean> {
  signal.throwIfAborted();
  const { host, loader, playback } = player;
  const former = loader.source!;
  const { scene } = source;
  const warn = (): void => {
    const reported = new Set(former.warnings.map(({ message }) => message));
    emitWarnings(host, source.warnings.filter(({ message }) => !reported.has(message)));
  };
  const isSame = sameData(scene, former.scene) || sameData(scene, player.scene);
  if (isSame || differsOnlyInLooks(former.scene, scene)) {
    return () => {
      if (!isSame) editInPlace(player, applyLooks(player.scene, former.scene, scene), player.cast);
      loader.source = source;
      warn();
      player.changed("host");
      return false;
    };
  }

  const run = await loader.prepareRun(source, player.run.inputs);
  // The old scene goes on showing while the new one catches up with it.
  await withoutBlocking(run.seek(playback.tick), signal);
  return () => {
    loader.revision++;
    loader.source = source;
    playback.adopt(run, playback.tick);
    player.changed("load");
    warn();
    return true;
  };
}

export async function edit(player: Player, scene: Scene): Promise<void> {
  const { loader } = player;
  const revision = ++loader.revision;
  const cast = castIfLoaded(player, scene) ?? await loadSourceCast(scene, loader.baseUrl, []);
  if (revision === loader.revision) editInPlace(player, scene, cast);
}

export async function open(player: Player, scene: Scene): Promise<void> {
  const { loader } = player;
  const revision = ++loader.revision;
  const warnings: Problem[] = [];
  const cast = await loader.loadParts(scene, loader.baseUrl, warnings);
  if (revision !== loader.revision) return;
  player.playback.begin(player.createRun(scene, cast), "edit");
  player.picture.cut();
  player.changed("load");
  emitWarnings(player.host, warnings);
}
