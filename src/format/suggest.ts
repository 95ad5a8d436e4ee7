// "Did you mean". Readers load it only when they have something to complain of.

import { squash } from "./names.ts";
import type { Suggestion } from "./reading.ts";

/** Longer words are not typed by hand, and would only cost time. */
const LONGEST_WORD = 64;

/** Words that are no slip of the finger, but are what people try first. */
const SYNONYMS = new Map([
  ["say", "speak"],
  ["talk", "speak"],
  ["move", "walk_to"],
  ["moveto", "walk_to"],
  ["goto", "walk_to"],
  ["run", "walk_to"],
  ["pause", "wait"],
  ["delay", "wait"],
  ["turn", "face"],
  ["duration", "seconds"],
  ["name", "id"],
  ["rig", "actor"],
  ["stickman", "actor"],
  ["crate", "box"],
  ["src", "figure"],
  ["when", "trigger"],
]);

/** Whether so many additions, omissions, changes or swaps of neighbours turn one word into the other. */
function withinEdits(a: string, b: string, edits: number, atA = 0, atB = 0): boolean {
  if (Math.abs(a.length - atA - (b.length - atB)) > edits) return false;
  while (atA < a.length && a[atA] === b[atB]) {
    atA++;
    atB++;
  }
  if (atA >= a.length || atB >= b.length) return true;
  if (!edits) return false;
  const goesOn = (skipA: number, skipB: number): boolean =>
    withinEdits(a, b, edits - 1, atA + skipA, atB + skipB);
  const swapped = a[atA] === b[atB + 1] && a[atA + 1] === b[atB];
  return goesOn(1, 1) || goesOn(1, 0) || goesOn(0, 1) || (swapped && goesOn(2, 2));
}

/** The name that a word is a slip of at most `mostEdits` away from. */
export function nearestName(word: string, names: readonly string[], mostEdits: number): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const written = squash(word);
  const candidates = names.filter((name) => name.length <= LONGEST_WORD);
  const squashed = candidates.map(squash);
  for (let edits = 0; edits <= mostEdits; edits++) {
    // A short word is a slip or two away from nearly anything.
    const index = squashed.findIndex((name) =>
      Math.max(name.length, written.length) >= 3 * edits && withinEdits(written, name, edits)
    );
    if (index >= 0) return candidates[index];
  }
}

function likelyName(word: string, names: readonly string[]): string | undefined {
  const written = squash(word);
  const synonym = SYNONYMS.get(written);
  if (synonym && names.includes(synonym)) return synonym;
  const sharesStart = (name: string): boolean =>
    name.length > 2 && name.length <= LONGEST_WORD && (name.startsWith(written) || written.startsWith(name));
  return nearestName(word, names, 2) ?? (written.length > 2 ? names.find(sharesStart) : undefined);
}

/** The end of a message: a suggestion, the possible values, or nothing. */
export function advise({ word, among, role }: Suggestion): string {
  const likely = likelyName(word, among);
  if (likely === undefined) return role === "choice" ? `; expected one of ${among.join(", ")}` : "";
  return role === "missing" ? `; did you mean "${word}" for "${likely}"?` : `; did you mean "${likely}"?`;
}
