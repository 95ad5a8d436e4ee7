// Stores what is typed in the playground. "Your draft" changes only while it is open. Changes to an example or
// a link start the draft if there is none, and otherwise go to recent work, which the director shares.

import { type RecentEntry, RecentWork } from "../../src/authoring/shared/recent-work.ts";

const DRAFT_KEY = "stk-kit-site:playground";

/** The value of the menu's "Your draft". */
export const DRAFT = "your draft";

export interface Draft {
  /** Its value in the menu. */
  id: string;
  name: string;
  text: string;
}

const idOf = ({ kind, key }: RecentEntry): string => `${kind}:${key.split(":").at(-1)}`;

function readDraft(): string | null {
  try {
    return localStorage.getItem(DRAFT_KEY);
  } catch {
    // The first edit says that storage is blocked.
    return null;
  }
}

export class Drafts {
  readonly #recent = new RecentWork(() => localStorage, DRAFT_KEY);
  /** "Your draft", as this tab last read or wrote it. */
  own: string | null = readDraft();
  /** Differs from `own` after a write that failed. */
  #stored = this.own;

  /** Newest first. */
  recent(): (Draft & { time: number })[] {
    return this.#recent.list("draft", "scene").map((entry) => ({ ...entry, id: idOf(entry) }));
  }

  /** Stores the new text of what is open. `id` is where it went, which is where the next edit belongs. */
  save({ id, name, text }: Draft): { id: string; isStored: boolean } {
    if (id === DRAFT || !id.startsWith("draft:") && !this.own && !readDraft()) {
      return { id: DRAFT, isStored: this.#saveOwn(text) };
    }
    const isNew = !id.startsWith("draft:");
    const key = isNew ? Math.random().toString(36).slice(2) : id.slice("draft:".length);
    const outcome = this.#recent.keep({ kind: "draft", name: isNew ? `${name}, changed` : name, text }, key);
    return { id: `draft:${key}`, isStored: outcome === "kept" };
  }

  #saveOwn(text: string): boolean {
    this.own = text;
    const stored = readDraft();
    if (stored && stored !== this.#stored) {
      const kept = this.#recent.keep({ kind: "draft", name: "Your draft in another tab", text: stored });
      if (kept !== "kept") return false;
    }
    try {
      localStorage.setItem(DRAFT_KEY, text);
    } catch {
      return false;
    }
    this.#stored = text;
    return true;
  }
}
