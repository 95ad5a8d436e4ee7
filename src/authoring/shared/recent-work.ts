// Documents that were replaced, kept in browser storage so that the editor, the director and the playground
// can give them back. Each has a key of its own, so two tabs never write over each other's.
// The site bundles this file for the playground, so it imports nothing.

const FORMAT = "stk-recent-work";
const VERSION = 1;
/** For each kind of document in a group. */
export const MAX_RECENT_ENTRIES = 12;
/** For all groups together. Browsers allow a site 2.5 to 5 million, and the open documents need room too. */
export const MAX_RECENT_CHARACTERS = 1_500_000;

/** The part of Web Storage that is used. */
export interface WebStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface Work {
  /** A figure or a scene is JSON. A draft is whatever was typed in the playground. */
  kind: "figure" | "scene" | "draft";
  name: string;
  text: string;
}

export interface RecentEntry extends Work {
  key: string;
  /** When it was kept, in milliseconds since 1970. */
  time: number;
}

/** Why `setItem` threw. */
export function writeFailure(error: unknown): "full" | "blocked" {
  return /quota/i.test((error as Error).name) ? "full" : "blocked";
}

/** 53 bits from two FNV-1a hashes, so that the same text is kept once. */
function fingerprint(text: string): string {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - index), 0x01000193);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

/** Undefined if it is damaged or of a later version. Such a record is left as it is. */
function readEntry(key: string, record: string | null): RecentEntry | undefined {
  try {
    const { format, version, kind, name, text, time } = JSON.parse(record ?? "");
    const isWhole = typeof name === "string" && typeof text === "string" && Number.isFinite(time);
    return format === FORMAT && version === VERSION && isWhole ? { key, kind, name, text, time } : undefined;
  } catch {
    return undefined;
  }
}

function recordOf({ kind, name, time, text }: RecentEntry): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, kind, name, time, text });
}

const newestFirst = (a: RecentEntry, b: RecentEntry): number => b.time - a.time;

export class RecentWork {
  readonly #open: () => WebStorage;
  readonly #prefix: string;
  /** What storage would not take. It lasts as long as the page. */
  #unstored: RecentEntry[] = [];

  /**
   * `open` may throw, as reading `localStorage` does where it is blocked. Tools whose `storageKey` is the same
   * up to its first colon are a group, and share their recent work.
   */
  constructor(open: () => WebStorage, storageKey: string) {
    this.#open = open;
    this.#prefix = `${FORMAT}:${storageKey.split(":")[0]}:`;
  }

  /** Newest first. It reads the storage afresh, so it has what other tabs kept. */
  list(...kinds: Work["kind"][]): RecentEntry[] {
    const stored = this.#stored().filter(({ key }) => !this.#unstored.some((entry) => entry.key === key));
    return [...this.#unstored, ...stored]
      .filter(({ key, kind }) => key.startsWith(this.#prefix) && kinds.includes(kind))
      .sort(newestFirst);
  }

  /**
   * Keeps a document, and drops the oldest ones that are past the limits. It replaces the entry with the same
   * text or, if given, the same `id`. Unless the answer is "kept", the document will not survive a reload.
   */
  keep(work: Work, id: string = fingerprint(work.text)): "kept" | "full" | "blocked" {
    const key = `${this.#prefix}${work.kind}:${id}`;
    const earlier = this.list(work.kind).filter((entry) => entry.key !== key);
    const entry = { ...work, key, time: Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1) };
    const result = this.#store(entry);
    const surplus = new Set(earlier.slice(MAX_RECENT_ENTRIES - 1).map((old) => old.key));
    this.#unstored = this.#unstored.filter((old) => old.key !== key && !surplus.has(old.key));
    if (result === "kept") this.#trim(key, surplus);
    else this.#unstored.push(entry);
    return result;
  }

  /** Forgets the group's work of these kinds. */
  clear(...kinds: Work["kind"][]): void {
    this.#unstored = this.#unstored.filter(({ kind }) => !kinds.includes(kind));
    for (const { key } of this.list(...kinds)) this.#open().removeItem(key);
  }

  #store(entry: RecentEntry): "kept" | "full" | "blocked" {
    const record = recordOf(entry);
    if (record.length > MAX_RECENT_CHARACTERS) return "full";
    try {
      this.#open().setItem(entry.key, record);
      return "kept";
    } catch (error) {
      return writeFailure(error);
    }
  }

  /** Only after a write has worked, so that nothing is dropped in vain. */
  #trim(newKey: string, surplus: ReadonlySet<string>): void {
    const entries = this.#stored().sort((a, b) =>
      +(b.key === newKey) - +(a.key === newKey) || newestFirst(a, b)
    );
    let room = MAX_RECENT_CHARACTERS;
    for (const entry of entries) {
      const size = recordOf(entry).length;
      if (surplus.has(entry.key) || size > room) this.#open().removeItem(entry.key);
      else room -= size;
    }
  }

  /** Of every group. */
  #stored(): RecentEntry[] {
    try {
      const storage = this.#open();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(`${FORMAT}:`))
        .flatMap((key) => readEntry(key, storage.getItem(key)) ?? []);
    } catch {
      return [];
    }
  }
}
