// Keeps an authoring tool's document in localStorage, and tells the user, with a way out, when it cannot.

import { SavedWork, type StorageTrouble } from "../../../src/authoring/shared/saved-work.ts";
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
  /** Opens another tab's version, as an undoable step. */
  open(document: Document): void;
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
  #listening: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #trouble: StorageTrouble | undefined;

  constructor(host: PersistenceHost<Document>) {
    this.#host = host;
    this.#work = new SavedWork(() => localStorage, host.key, host.kind);
    this.resume();
  }

  /** Stores a waiting change and stops listening, while the element is out of the page. */
  suspend(): void {
    this.flush();
    this.#listening?.abort();
  }

  resume(): void {
    this.#listening?.abort();
    const { signal } = this.#listening = new AbortController();
    addEventListener("storage", (event) => {
      if (event.key === this.#host.key && this.#work.changedElsewhere()) this.#report("conflict");
    }, { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
  }

  /** The stored document, if there is one that opens. Call it before the first `changed`. */
  async load(): Promise<Document | undefined> {
    const loaded = await this.#work.load((value) => this.#host.read(value));
    this.#report(loaded.status === "blocked" || loaded.status === "corrupt" ? loaded.status : undefined);
    return loaded.status === "loaded" ? loaded.document : undefined;
  }

  /** The user has edited. The document is stored once they pause, or the page is left. */
  changed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), QUIET_MS);
  }

  /** Stores a waiting change at once. */
  flush(): void {
    if (this.#timer !== undefined) this.#save(false);
  }

  dispose(): void {
    this.suspend();
    this.#host.notices.dismiss(NOTICE_KEY);
  }

  #save(overwrite: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The choice dismissed the notice, so a failure must raise it again.
    if (overwrite) this.#trouble = undefined;
    const result = this.#work.save(this.#host.write(), { overwrite });
    this.#report(result === "saved" ? undefined : result);
  }

  async #loadOther(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const document = await this.load();
    if (document) this.#host.open(document);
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
