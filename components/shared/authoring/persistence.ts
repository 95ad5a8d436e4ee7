// Keeps an authoring tool's document in localStorage, and those that it replaced as recent work.
// It tells the user, with a way out, when it cannot.

import { type RecentEntry, RecentWork, type Work } from "../../../src/authoring/shared/recent-work.ts";
import { type Origin, SavedWork, type StorageTrouble } from "../../../src/authoring/shared/saved-work.ts";
import { localize } from "../strings.ts";
import { saveFile } from "./files.ts";
import type { Notice, Notices } from "./notices.ts";

export interface PersistenceHost<Document> {
  /** The `persist` attribute. */
  key: string;
  kind: "scene" | "figure";
  notices: Notices;
  /** Checks a stored JSON value; rejects if it is no good. */
  read(value: object): Promise<Document>;
  /** The open document as JSON text. */
  write(): string;
  origin(): Origin;
  /** Takes in what is being typed, as the page is hidden or left. */
  reportTyping(): void;
  /** Opens another tab's version, as an undoable step. */
  open(document: Document, name: string): void;
  /** Offers the open document as a download. */
  saveAsFile(): void;
  /** Once for each kind of trouble as it begins, for `stk-warning`. */
  onTrouble?(message: string): void;
}

const NOTICE_KEY = "storage";
/** Edits come in bursts, and writing a big document holds up the page. */
const QUIET_MS = 300;

export class Persistence<Document> {
  readonly #host: PersistenceHost<Document>;
  readonly #work: SavedWork;
  readonly #recent: RecentWork;
  /** Whether the open document came from storage or was edited, so that the page has no copy of it. */
  #isUsersWork = false;
  #listening: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #trouble: StorageTrouble | undefined;
  /** A tab that cannot save has one entry of recent work, however often it is hidden. */
  readonly #unsavedId = `unsaved-${Math.random().toString(36).slice(2)}`;

  constructor(host: PersistenceHost<Document>) {
    this.#host = host;
    this.#work = new SavedWork(() => localStorage, host.key, host.kind);
    this.#recent = new RecentWork(() => localStorage, host.key);
    this.resume();
  }

  /** Stores a waiting change and stops listening, while the element is out of the page. */
  suspend(): void {
    this.#leave();
    this.#listening?.abort();
  }

  resume(): void {
    this.#listening?.abort();
    const { signal } = this.#listening = new AbortController();
    addEventListener("storage", (event) => {
      if (event.key === this.#host.key && this.#work.changedElsewhere()) this.#report("conflict");
    }, { signal });
    addEventListener("pagehide", () => this.#leave(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave(), { signal });
  }

  /** The stored document, if there is one that opens. Call it before the first `changed`. */
  async load(): Promise<{ document: Document; origin: Origin } | undefined> {
    const loaded = await this.#work.load((value) => this.#host.read(value));
    this.#report(loaded.status === "blocked" || loaded.status === "corrupt" ? loaded.status : undefined);
    this.#isUsersWork ||= loaded.status === "loaded";
    return loaded.status === "loaded" ? loaded : undefined;
  }

  /** The user has edited. The document is stored once they pause, or the page is left. */
  changed(): void {
    this.#isUsersWork = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), QUIET_MS);
  }

  /** Stores a waiting change at once. */
  flush(): void {
    if (this.#timer !== undefined) this.#save(false);
  }

  /** Call it just before the open document is replaced. What the page gave and takes back is not kept. */
  beforeReplacing(by: "user" | "page"): void {
    this.flush();
    if (by === "user" || this.#isUsersWork) this.#keep(this.#openWork());
    this.#isUsersWork = false;
  }

  /** Newest first, without the open document. */
  recent(): RecentEntry[] {
    const open = this.#host.write();
    return this.#recent.list(this.#host.kind).filter(({ text }) => text !== open);
  }

  clearRecent(): void {
    this.#recent.clear(this.#host.kind);
  }

  dispose(): void {
    this.suspend();
    this.#host.notices.dismiss(NOTICE_KEY);
  }

  #openWork(): Work {
    return { kind: this.#host.kind, name: this.#host.origin().name, text: this.#host.write() };
  }

  #keep(work: Work | undefined): void {
    // Blocked storage has its own notice.
    if (!work || this.#recent.keep(work) !== "full") return;
    const text = localize(
      "The browser's storage has no room for the work that was replaced. It stays in recent work until you leave this page.",
    );
    this.#host.notices.show({ key: "recent", kind: "warning", text });
    this.#host.onTrouble?.(text);
  }

  #leave(): void {
    this.#host.reportTyping();
    this.flush();
    // Its own key is taken, and the user has not chosen what to do about that.
    if (this.#isUsersWork && (this.#trouble === "conflict" || this.#trouble === "corrupt")) {
      this.#recent.keep(this.#openWork(), this.#unsavedId);
    }
  }

  #save(overwrite: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The choice dismissed the notice, so a failure must raise it again.
    if (overwrite) this.#trouble = undefined;
    if (overwrite) this.#keep(this.#work.storedWork());
    const result = this.#work.save(this.#host.write(), { overwrite, origin: this.#host.origin() });
    this.#report(result === "saved" ? undefined : result);
  }

  async #loadOther(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const loaded = await this.load();
    if (loaded) this.#host.open(loaded.document, loaded.origin.name);
  }

  #report(trouble: StorageTrouble | undefined): void {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (!trouble) return this.#host.notices.dismiss(NOTICE_KEY);
    const notice = this.#noticeFor(trouble);
    this.#host.notices.show({ ...notice, key: NOTICE_KEY, kind: "error" });
    this.#host.onTrouble?.(notice.text);
  }

  #noticeFor(trouble: StorageTrouble): Notice {
    const overwrite = (label: string) => ({ id: "overwrite", label, run: (): void => this.#save(true) });
    if (trouble === "conflict") {
      const load = { id: "load-other", label: localize("Load that version"), run: () => this.#loadOther() };
      return {
        text: localize("This work was changed in another tab. Changes here are not being stored."),
        actions: [load, overwrite(localize("Keep this version"))],
      };
    }
    if (trouble === "corrupt") {
      const download = (): void => {
        saveFile("stored-work.txt", this.#work.storedText() ?? "", "text/plain");
        this.#trouble = undefined;
        this.#report(trouble);
      };
      const keep = { id: "download-stored", label: localize("Download it"), run: download };
      return {
        text: localize(
          "The stored work cannot be opened. It is left as it is, and new changes are not being stored.",
        ) + `\n(${this.#work.cause})`,
        actions: [keep, overwrite(localize("Replace it"))],
      };
    }
    return {
      text: trouble === "full"
        ? localize("The browser's storage is full, so your latest changes will not survive a reload.")
        : localize(
          "This browser does not let the page store anything, so your work will not survive a reload.",
        ),
      actions: [{ id: "save-file", label: localize("Save as a file"), run: () => this.#host.saveAsFile() }],
    };
  }
}
