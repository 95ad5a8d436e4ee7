// A scene's ways in and out of the director: files, the clipboard and browser storage.
// Whatever fails says why, and leaves the open scene as it was.

import { type Spawnable, wearing } from "../../src/authoring/director/palette.ts";
import { figureName, selfContained } from "../../src/authoring/director/scene-edits.ts";
import type { Session } from "../../src/authoring/director/session.ts";
import { DocumentOrigin } from "../../src/authoring/shared/document-origin.ts";
import type { RecentEntry } from "../../src/authoring/shared/recent-work.ts";
import { isEmptyScene, refuseEmptyScene, refuseNonFigure } from "../../src/authoring/shared/refuse-empty.ts";
import { readScene } from "../../src/core/scenes.ts";
import { writeMarkup } from "../../src/core/write-markup.ts";
import { differsFromReplay } from "../../src/engine/edit-run.ts";
import { MAX_SCENE_BYTES } from "../../src/format/limits.ts";
import { type Problem, toProblem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { writeScene } from "../../src/format/write-scene.ts";
import { lazy } from "../../src/lazy.ts";
import type { StageHandle } from "../player/plugin.ts";
import { copyEmbed } from "../shared/authoring/embed.ts";
import { readBytes, saveFile } from "../shared/authoring/files.ts";
import type { Notices } from "../shared/authoring/notices.ts";
import { Persistence } from "../shared/authoring/persistence.ts";
import { watchTyping } from "../shared/authoring/typing.ts";
import { withCharacters } from "../shared/bundled-figures.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { figureFromData, loadFigure } from "../shared/load-figure.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import { localize } from "../shared/strings.ts";

const loadExportDialog = lazy(() => import("../export/dialog.ts"));
const loadStoryReader = lazy(() => import("../../src/core/read-story.ts"));

/** A text editor may have saved a scene as `.txt`. */
async function isJson(file: File): Promise<boolean> {
  return /^\s*\{/.test(await file.slice(0, 100).text());
}

export class SceneFiles {
  recent: RecentEntry[] = [];
  readonly #stage: StageHandle;
  readonly #session: Session;
  readonly #notices: Notices;
  #persistence: Persistence<Scene> | null = null;
  #storageKey = "";
  readonly #name = new DocumentOrigin<Scene, string>("");
  readonly #listening = new AbortController();
  readonly #reportTyping: () => void;
  /** Scenes that the user chose, and those that came from storage. Any other is the page's. */
  readonly #sources = new WeakMap<Scene, "user" | "storage">();

  constructor(stage: StageHandle, session: Session, notices: Notices) {
    this.#stage = stage;
    this.#session = session;
    this.#notices = notices;
    this.#reportTyping = watchTyping(stage.host, this.#listening.signal);
    this.#name.follow(session.scene);
  }

  /** Starts, moves or stops storing, as the stage's `persist` says, and opens what is stored. */
  async followPersist(): Promise<void> {
    const { host } = this.#stage;
    const key = host.persist ?? "";
    if (key === this.#storageKey) return;
    this.#storageKey = key;
    this.#persistence?.dispose();
    const persistence = this.#persistence = !key ? null : new Persistence<Scene>({
      key,
      kind: "scene",
      notices: this.#notices,
      read: async (value) => (await this.#loadable(await readScene(value))).value,
      write: () => JSON.stringify(this.#session.settledScene),
      origin: () => ({ name: this.#name.current }),
      reportTyping: this.#reportTyping,
      open: (scene, name) => this.#attempt(key, () => this.#open(scene, name)),
      saveAsFile: () => this.save(),
      onTrouble: (message) => emit(host, "stk-warning", { message }),
    });
    const stored = await persistence?.load();
    if (!stored || persistence !== this.#persistence) return;
    this.#sources.set(stored.document, "storage");
    this.#name.give(stored.document, stored.origin.name);
    await this.#attempt(key, () => this.#stage.open(stored.document));
  }

  /** The stage has loaded another scene, and the session still holds the former one. */
  loaded(): void {
    const { scene } = this.#stage.run;
    const former = this.#session.settledScene;
    const origin = this.#sources.get(scene) ?? "page";
    if (origin !== "storage" && !isEmptyScene(former)) this.#persistence?.beforeReplacing(origin);
    if (origin === "page") this.#name.give(scene, "");
    this.#name.follow(scene);
  }

  /** Reads `recent` again, for a menu that is about to open. */
  refreshRecent(): void {
    this.recent = this.#persistence?.recent() ?? [];
  }

  clearRecent(): void {
    this.#persistence?.clearRecent();
  }

  async openRecent({ name, text }: RecentEntry): Promise<void> {
    await this.#attempt(localize("Recent work"), async () => this.#open((await readScene(text)).value, name));
  }

  edited(): void {
    this.#name.follow(this.#session.settledScene);
    this.#persistence?.changed();
  }

  dispose(): void {
    this.#persistence?.dispose();
    this.#persistence = null;
    this.#listening.abort();
  }

  clear(): Promise<void> {
    return this.#open({ format: "stk-scene", version: 1, objects: [] }, "");
  }

  async openScene(file: File): Promise<void> {
    await this.#attempt(file.name, async () => {
      const read = /\.(txt|story|mmd|mermaid)$/i.test(file.name) && !await isJson(file)
        ? (await loadStoryReader()).readStory
        : readScene;
      const { value, warnings } = await read(await readBytes(file, MAX_SCENE_BYTES));
      refuseEmptyScene(value);
      await this.#open(value, file.name);
      this.#report(file.name, warnings);
    });
  }

  openFigure(file: File): Promise<Spawnable | undefined> {
    return this.#attempt(file.name, async () => {
      const { figure, warnings } = await figureFromData(await readBytes(file, MAX_SCENE_BYTES));
      refuseNonFigure({ value: figure, warnings });
      this.#report(file.name, warnings);
      return wearing(figureName(file.name), figure);
    });
  }

  async save(): Promise<void> {
    this.#reportTyping();
    const name = /\.json$/i.test(this.#name.current) ? this.#name.current : `${this.#fileName()}.scene.json`;
    await this.#attempt(name, async () => saveFile(name, writeScene(await this.#whole())));
  }

  async export(): Promise<void> {
    await this.#attempt(localize("Export"), async () => {
      const { openSceneExport } = await loadExportDialog();
      const open = (): void => void openSceneExport(this.#stage, this.#fileName());
      if (!await withoutBlocking(differsFromReplay(this.#session.run))) return open();
      await this.#session.catchUp();
      this.#notices.show({
        kind: "warning",
        text: localize(
          "The scene was changed in mid-run. An export plays it from the start, so the stage now shows that too.",
        ),
        actions: [{ id: "export-anyway", label: localize("Export…"), run: open }],
      });
    });
  }

  async copyEmbed(): Promise<void> {
    await this.#attempt(localize("Copy embed"), async () => {
      await copyEmbed(
        writeMarkup(await withCharacters(await this.#whole()), { autoplay: true, controls: true }),
        this.#notices,
      );
    });
  }

  /** Without an ending. */
  #fileName(): string {
    if (this.#name.current) return this.#name.current.replace(/(\.scene|\.story)?\.[^.]*$/i, "");
    const words = this.#session.scene.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
    return words.slice(0, 6).join("-").slice(0, 60);
  }

  #figureAt(url: string): ReturnType<typeof loadFigure> {
    return loadFigure(url, this.#stage.baseUrl);
  }

  #whole(scene = this.#session.scene): Promise<Scene> {
    return selfContained(scene, async (url) => (await this.#figureAt(url)).figure);
  }

  /** Stored work whose figures are out of reach counts as unreadable, so that it is not saved over. */
  async #loadable<Read extends { value: Scene }>(read: Read): Promise<Read> {
    await this.#whole(read.value);
    return read;
  }

  /** Opening is a step like any other, so undo brings the former scene back. */
  async #open(scene: Scene, name: string): Promise<void> {
    this.#reportTyping();
    this.#sources.set(scene, "user");
    this.#name.give(scene, name);
    this.#session.expect(scene);
    await this.#stage.open(scene);
    if (this.#stage.scene === scene) this.#session.commit(scene);
  }

  #report(name: string, warnings: Problem[]): void {
    emitWarnings(this.#stage.host, warnings);
    this.#notices.showWarnings(name, warnings);
  }

  async #attempt<Result>(name: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      const problem = toProblem(error);
      this.#notices.show({ kind: "error", text: `${name}: ${problem.message}` });
      emit(this.#stage.host, "stk-error", problem);
    }
  }
}
