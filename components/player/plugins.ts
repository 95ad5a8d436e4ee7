// Loads, makes and disposes of a stage's plugins, as the rows of its list come to apply or cease to.

import { type Problem, toProblem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { emit } from "../shared/events.ts";
import type { PluginRow, StageHandle, StagePlugin } from "./plugin.ts";

export class Plugins {
  /** In the list's order. */
  all: StagePlugin[] = [];
  isLoading = false;
  /** Why one of them is missing. */
  problem: Problem | null = null;

  #stage: StageHandle;
  #rows: readonly PluginRow[];
  #onChange: () => void;
  #made = new Map<PluginRow, StagePlugin | null>();
  /** Not tried again until the stage's source changes. */
  #failed = new Set<PluginRow>();

  constructor(stage: StageHandle, rows: readonly PluginRow[], onChange: () => void) {
    this.#stage = stage;
    this.#rows = rows;
    this.#onChange = onChange;
  }

  /** Whether any plugin has taken over the pointer and keys, or the starting of the scene. */
  own(what: "ownsInput" | "ownsPlayback"): boolean {
    return this.all.some((plugin) => plugin[what]);
  }

  /** Fetches the code that a scene will need. A failure is reported, and the scene plays without it. */
  preload(scene: Scene): Promise<unknown> {
    this.#failed.clear();
    this.problem = null;
    return Promise.all(this.#wanted(scene).map((row) => this.#load(row)));
  }

  sync(): void {
    const wanted = this.#wanted(this.#stage.scene);
    const before = this.all;
    for (const [row, plugin] of this.#made) {
      if (wanted.includes(row)) continue;
      this.#made.delete(row);
      plugin?.dispose();
    }
    for (const row of wanted) {
      const create = row.load.loaded?.createPlugin;
      if (!create || this.#made.has(row)) continue;
      // Claimed first, since a plugin may change the scene as it starts, which comes back here.
      this.#made.set(row, null).set(row, create(this.#stage));
    }
    this.all = this.#rows.flatMap((row) => this.#made.get(row) ?? []);
    const missing = wanted.filter((row) => !row.load.loaded);
    if (missing.length && !this.isLoading) {
      this.isLoading = true;
      Promise.all(missing.map((row) => this.#load(row))).then(() => {
        this.isLoading = false;
        this.sync();
        this.#onChange();
      });
    }
    if (before.length !== this.all.length) this.#onChange();
  }

  #wanted(scene: Scene): PluginRow[] {
    const { host } = this.#stage;
    return this.#rows.filter((row) => host.isConnected && !this.#failed.has(row) && row.applies(host, scene));
  }

  #load(row: PluginRow): Promise<unknown> {
    return row.load().catch((error) => {
      this.#failed.add(row);
      this.problem = { message: `A part of the kit did not load. ${toProblem(error).message}` };
      emit(this.#stage.host, "stk-error", { ...this.problem });
    });
  }
}
