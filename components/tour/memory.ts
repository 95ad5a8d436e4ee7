// What a browser keeps of tours: in localStorage that one is over, and in sessionStorage where the reader is
// in the present one. Where storage is blocked, both last as long as the page does.

export type TourResult = "done" | "skipped";

export interface Bookmark {
  version: 1;
  /** Tells one tour from another, on any page. */
  tour: string;
  index: number;
  /** The address at which each step was shown. */
  pages: (string | null)[];
  /** The step is to be shown on whichever page comes next. */
  isTravelling: boolean;
}

const BOOKMARK = "stk-tour";

type Area = "localStorage" | "sessionStorage";

const unsaved = new Map<string, unknown>();

function read(area: Area, key: string): unknown {
  try {
    return unsaved.get(area + key) ?? JSON.parse(globalThis[area].getItem(key)!);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, value: object | null): void {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
    unsaved.delete(area + key);
  } catch {
    unsaved.set(area + key, value);
  }
}

export function hasFinished(persist?: string): boolean {
  return !!persist && !!(read("localStorage", persist) as { result?: TourResult } | null)?.result;
}

export function noteFinished(persist: string, result: TourResult): void {
  write("localStorage", persist, { version: 1, result });
}

export function readBookmark(): Bookmark | undefined {
  const saved = read("sessionStorage", BOOKMARK) as Bookmark | null;
  return saved?.version === 1 && Array.isArray(saved.pages) ? saved : undefined;
}

export function writeBookmark(bookmark: Bookmark | null): void {
  write("sessionStorage", BOOKMARK, bookmark);
}
