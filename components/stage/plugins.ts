// Loads, makes and disposes of a stage's plugins, as the rows of the table come to apply or cease to.

import { toProblem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import { emit } from "../shared/events.ts";
import type { CreatePlugin, PluginRow, StageHandle, StagePlugin } from "./plugin.ts";
import { PLUGIN_TABLE } from "./plugin-table.ts";

const loaders = new Map(PLUGIN_TABLE.map((row) => [row, lazy(row.load)]));
const creators = new Map<PluginRow, CreatePlugin>();

export class Plugins {
  /** In the table's order. */
  all: StagePlugin[] = [];
  isLoading = false;

  #stage: StageHandle;
  #onChange: () => void;
  #made = new Map<PluginRow, StagePlugin | null>();
  /** Not tried again until the stage's source changes. */
  #failed = new Set<PluginRow>();

  constructor(stage: StageHandle, onChange: () => void) {
    this.#stage = stage;
    this.#onChange = onChange;
  }

  /** Fetches the code that a scene will need. A failure is reported, and the scene plays without it. */
  preload(scene: Scene): Promise<unknown> {
    this.#failed.clear();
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
      const create = creators.get(row);
      if (!create || this.#made.has(row)) continue;
      // Claimed first, since a plugin may change the scene as it starts, which comes back here.
      this.#made.set(row, null).set(row, create(this.#stage));
    }
    this.all = PLUGIN_TABLE.flatMap((row) => this.#made.get(row) ?? []);
    const missing = wanted.filter((row) => !creators.has(row));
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
    return PLUGIN_TABLE.filter((row) =>
      host.isConnected && !this.#failed.has(row) && row.applies(host, scene)
    );
  }

  async #load(row: PluginRow): Promise<void> {
    try {
      creators.set(row, (await loaders.get(row)!()).createPlugin);
    } catch (error) {
      this.#failed.add(row);
      emit(this.#stage.host, "stk-error", toProblem(error));
    }
  }
}
