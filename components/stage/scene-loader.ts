// Gets a stage's scene from its source, and puts it in place with the least disturbance.

import { applyLooks, differsOnlyInLooks, sameScene } from "../../src/format/compare-scenes.ts";
import type { Problem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { type Cast, loadCast } from "../../src/sim/figures.ts";
import { emitWarnings } from "../shared/events.ts";
import { loadFigure } from "../shared/load-figure.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { ChildWatcher } from "./child-watcher.ts";
import { withoutBlocking } from "./pacing.ts";
import { loadScenery } from "./picture.ts";
import type { Player } from "./player.ts";
import { readSource, type Source } from "./read-source.ts";

export const EMPTY_SCENE: Scene = { format: "stk-scene", version: 1, objects: [] };

export class SceneLoader {
  /** False until a first scene is in place. */
  hasScene = false;

  #player: Player;
  #children: ChildWatcher;
  /** What the page last gave. Queued actions and the director's edits are not in it. */
  #source?: Source;
  /** Counts changes of scene, so that a slow edit cannot land on top of a later one. */
  #revision = 0;

  constructor(player: Player) {
    this.#player = player;
    this.#children = new ChildWatcher(player.host);
  }

  get baseUrl(): string {
    return this.#source?.url ?? document.baseURI;
  }

  /** Notices at once what the observer would report a moment later. */
  noticeChildren(): void {
    this.#children.flush();
  }

  idOf(actor: string | Element): string {
    return actor instanceof Element
      ? this.#source?.ids?.get(actor) ?? actor.getAttribute("name") ?? ""
      : actor;
  }

  /** Does all that can fail or take time. The result puts the scene in place, and says whether that is news. */
  async prepare(
    given: string | object | null,
    duration: unknown,
    signal: AbortSignal,
  ): Promise<() => boolean> {
    const player = this.#player;
    const { host, playback } = player;
    if (given === null && !host.src) await this.#children.parsed();
    signal.throwIfAborted();
    const former = this.#source;
    const source = await readSource(host, given, duration, former);
    signal.throwIfAborted();
    const { scene } = source;
    const isNewFile = !former || !!source.url && source.url !== former.url;
    const isSame = !isNewFile && (sameScene(scene, former.scene) || sameScene(scene, player.scene));
    const accept = (): void => {
      this.#source = source;
      const heard = new Set(isNewFile ? [] : former.warnings.map(({ message }) => message));
      emitWarnings(host, source.warnings.filter(({ message }) => !heard.has(message)));
    };
    if (isSame || !isNewFile && differsOnlyInLooks(former.scene, scene)) {
      return () => {
        if (!isSame) this.#carryOn(applyLooks(player.scene, former.scene, scene), player.cast);
        accept();
        player.changed("host");
        return false;
      };
    }

    const cast = await this.#loadParts(scene, source.url, source.warnings).catch((error) => {
      throw source.locate?.(error) ?? error;
    });
    const run = player.createRun(scene, cast, isNewFile ? [] : player.run.inputs);
    run.page = player.run.page;
    // The old scene goes on showing while the new one catches up with it.
    if (!isNewFile) await withoutBlocking(run.seek(playback.tick), signal);
    return () => {
      this.#revision++;
      this.#source = source;
      if (isNewFile) {
        playback.begin(run, player.mode === "play" ? "play" : "edit");
        player.autoplay.arm();
        player.picture.cut();
      } else playback.adopt(run, playback.tick);
      this.hasScene = true;
      player.changed("load");
      accept();
      return true;
    };
  }

  async edit(scene: Scene): Promise<void> {
    const revision = ++this.#revision;
    const cast = this.#castAtHand(scene) ?? await this.#loadCast(scene, this.baseUrl, []);
    if (revision === this.#revision) this.#carryOn(scene, cast);
  }

  async open(scene: Scene): Promise<void> {
    const player = this.#player;
    const revision = ++this.#revision;
    const warnings: Problem[] = [];
    const cast = await this.#loadParts(scene, this.baseUrl, warnings);
    if (revision !== this.#revision) return;
    player.playback.begin(player.createRun(scene, cast), "edit");
    player.picture.cut();
    player.changed("load");
    emitWarnings(player.host, warnings);
  }

  #carryOn(scene: Scene, cast: Cast): void {
    this.#player.run.edit(scene, cast);
    this.#player.changed("edit");
  }

  /** Null if a figure must be fetched. */
  #castAtHand({ objects, figures = {} }: Scene): Cast | null {
    const { scene: present, cast: presentCast } = this.#player;
    const cast = new Map(presentCast);
    const names = new Set(objects.map((object) => object.type === "actor" && object.figure));
    for (const name of names) {
      if (!name || cast.has(name) && figures[name] === present.figures?.[name]) continue;
      if (!Object.hasOwn(figures, name)) return null;
      cast.set(name, mountFigure(figures[name]));
    }
    for (const name of cast.keys()) if (!names.has(name)) cast.delete(name);
    return cast;
  }

  async #loadParts(scene: Scene, base: string | undefined, warnings: Problem[]): Promise<Cast> {
    const [cast] = await Promise.all([
      this.#loadCast(scene, base, warnings),
      loadScenery(scene),
      this.#player.plugins.preload(scene),
    ]);
    return cast;
  }

  #loadCast(scene: Scene, base: string | undefined, warnings: Problem[]): Promise<Cast> {
    return loadCast(scene, async (url) => {
      const figure = await loadFigure(url, base);
      for (const warning of figure.warnings) {
        warnings.push({ ...warning, message: `${url}: ${warning.message}` });
      }
      return figure.mounted;
    });
  }
}
