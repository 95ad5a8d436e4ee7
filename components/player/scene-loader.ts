// Gets a stage's scene from its source, and puts it in place. Later changes to it are in revisions.ts.

import type { Cast } from "../../src/engine/figures.ts";
import type { TimedInput } from "../../src/engine/history.ts";
import { declaredNeeds, objectCode } from "../../src/engine/needs.ts";
import type { Run } from "../../src/engine/run.ts";
import { isStaged } from "../../src/engine/stage.ts";
import { FEATURES } from "../../src/features/index.ts";
import type { Problem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import { emitWarnings } from "../shared/events.ts";
import { ChildWatcher } from "../source/child-watcher.ts";
import { loadSourceCast } from "../source/load-cast.ts";
import { readSource, type Source } from "../source/read-source.ts";
import type { Player } from "./player.ts";

export const loadRevisions = lazy(() => import("./revisions.ts"));

/** With more objects than this, the page gets a turn between reading them and making them. */
const LARGE_SCENE = 1000;

export const EMPTY_SCENE: Scene = { format: "stk-scene", version: 1, objects: [] };

export class SceneLoader {
  /** False until a first scene is in place. */
  hasScene = false;
  /** What the page last gave. Queued actions and the director's edits are not in it. */
  source?: Source;
  /** Counts changes of scene, so that a slow edit cannot land on top of a later one. */
  revision = 0;

  #player: Player;
  #children: ChildWatcher;

  constructor(player: Player) {
    this.#player = player;
    this.#children = new ChildWatcher(player.host);
  }

  get baseUrl(): string {
    return this.source?.url ?? document.baseURI;
  }

  /** Notices at once what the observer would report a moment later. */
  noticeChildren(): void {
    this.#children.flush();
  }

  idOf(actor: string | Element): string {
    return actor instanceof Element
      ? this.source?.ids?.get(actor) ?? actor.getAttribute("name") ?? ""
      : actor;
  }

  /** Does all that can fail or take time. The result puts the scene in place, and returns whether it is a new one. */
  async prepare(
    given: string | object | null,
    duration: unknown,
    signal: AbortSignal,
  ): Promise<() => boolean> {
    const player = this.#player;
    const { host } = player;
    signal.throwIfAborted();
    const former = this.source;
    const source = await readSource(host, given, duration, former);
    signal.throwIfAborted();
    if (former && (!source.url || source.url === former.url)) {
      return (await loadRevisions()).prepareRevision(player, source, signal);
    }
    const run = await this.prepareRun(source);
    return () => {
      this.revision++;
      this.source = source;
      player.playback.begin(run, player.mode === "play" ? "play" : "edit");
      player.autoplay.arm();
      player.picture.cut();
      this.hasScene = true;
      player.changed("load");
      emitWarnings(host, source.warnings);
      return true;
    };
  }

  async prepareRun(source: Source, inputs?: readonly TimedInput[]): Promise<Run> {
    const cast = await this.loadParts(source.scene, source.url, source.warnings).catch(source.locate);
    if (source.scene.objects.length > LARGE_SCENE) await new Promise((resolve) => setTimeout(resolve));
    const run = this.#player.createRun(source.scene, cast, inputs);
    run.page = this.#player.run.page;
    return run;
  }

  async loadParts(scene: Scene, base: string | undefined, warnings: Problem[]): Promise<Cast> {
    // The run would ask for these a round of requests later. It reports their failures.
    for (const load of declaredNeeds(FEATURES, scene).code) load().catch(() => {});
    const [cast] = await Promise.all([
      loadSourceCast(scene, base, warnings),
      this.#player.plugins.preload(scene),
      isStaged(FEATURES, scene) && FEATURES.staging(),
      ...objectCode(FEATURES, scene).map((load) => load()),
    ]);
    return cast;
  }
}
