// Keeps one document under one key of browser storage, and never replaces what it has not read:
// a damaged record, a later version's, or another tab's. The storage is handed in, so there is no DOM here.

import { StkError, toProblem } from "../../format/problem.ts";
import { show } from "../../format/reading.ts";
import { type WebStorage, type Work, writeFailure } from "./recent-work.ts";

const FORMAT = "stk-saved-work";
const VERSION = 1;

type KeyValueStore = Pick<WebStorage, "getItem" | "setItem">;

export type StorageTrouble =
  /** The browser refuses storage to this page. */
  | "blocked"
  | "full"
  /** What is stored cannot be opened here: it is damaged, of a later version, or someone else's data. */
  | "corrupt"
  /** Another tab has saved since this one last read or wrote. */
  | "conflict";

/** Where a document came from. */
export interface Origin {
  /** Of its file, or empty. */
  name: string;
  /** Those that a figure was opened with. Unchecked when read. */
  proportions?: unknown;
}

export type Loaded<Document> =
  | { status: "loaded"; document: Document; origin: Origin }
  | { status: "empty" | "blocked" | "corrupt" };

export class SavedWork {
  readonly #open: () => KeyValueStore;
  readonly #key: string;
  readonly #kind: "scene" | "figure";
  /** The record as this tab last read or wrote it. */
  #seen: string | null = null;
  #unreadable = false;
  #cause = "";

  /** `open` may throw, as reading `localStorage` does where it is blocked. */
  constructor(open: () => KeyValueStore, key: string, kind: "scene" | "figure") {
    this.#open = open;
    this.#key = key;
    this.#kind = kind;
  }

  /** Why the record was last found corrupt. */
  get cause(): string {
    return this.#cause;
  }

  /** `read` checks the stored JSON value, and rejects if it is no good. */
  async load<Document>(read: (value: object) => Promise<Document>): Promise<Loaded<Document>> {
    const stored = this.storedText();
    if (stored === undefined) return { status: "blocked" };
    this.#seen = stored;
    // Nothing may be saved over the record until it has proved readable.
    this.#unreadable = stored !== null;
    if (stored === null) return { status: "empty" };
    try {
      const { document, origin } = this.#contentsOf(stored);
      const value = await read(document);
      this.#unreadable = false;
      return { status: "loaded", document: value, origin };
    } catch (error) {
      this.#cause = toProblem(error).message;
      return { status: "corrupt" };
    }
  }

  /** Stores a document's JSON text and its origin. Only the user's own say-so should set `overwrite`. */
  save(
    json: string,
    { overwrite = false, origin }: { overwrite?: boolean; origin?: Origin } = {},
  ): "saved" | StorageTrouble {
    const stored = this.storedText();
    if (stored === undefined) return "blocked";
    const heading = JSON.stringify({
      format: FORMAT,
      version: VERSION,
      kind: this.#kind,
      origin,
    });
    const record = `${heading.slice(0, -1)},"document":${json}}`;
    if (!overwrite && stored !== null && stored !== record) {
      if (stored !== this.#seen) return "conflict";
      if (this.#unreadable) return "corrupt";
    }
    try {
      this.#open().setItem(this.#key, record);
    } catch (error) {
      return writeFailure(error);
    }
    this.#seen = record;
    this.#unreadable = false;
    return "saved";
  }

  /** Whether another tab has saved since this one last read or wrote. */
  changedElsewhere(): boolean {
    const stored = this.storedText();
    return typeof stored === "string" && stored !== this.#seen;
  }

  /** The record as it stands, so that a damaged one can be handed to the user. Undefined if blocked. */
  storedText(): string | null | undefined {
    try {
      return this.#open().getItem(this.#key);
    } catch {
      return undefined;
    }
  }

  /** What is stored, unchecked, unless the record itself is damaged. */
  storedWork(): Work | undefined {
    try {
      const { document, origin: { name } } = this.#contentsOf(this.storedText() ?? "");
      return { kind: this.#kind, name, text: JSON.stringify(document) };
    } catch {
      return undefined;
    }
  }

  #contentsOf(record: string): { document: object; origin: Origin } {
    const { format, version, kind, origin, document } = JSON.parse(record) ?? {};
    if (format !== FORMAT) throw new StkError(`the key ${show(this.#key)} holds other data`);
    if (version !== VERSION) {
      throw new StkError(`it is of version ${show(version)}, and this release opens ${VERSION}`);
    }
    if (kind !== this.#kind) throw new StkError(`it holds ${show(kind)}, not a ${this.#kind}`);
    if (typeof document !== "object" || !document) throw new StkError(`it holds no ${this.#kind}`);
    return { document, origin: { ...origin, name: typeof origin?.name === "string" ? origin.name : "" } };
  }
}
