// Takes a direction apart: who does it, and each verb with the words that follow it.

import { show } from "../format/reading.ts";
import { advise, nearestName } from "../format/suggest.ts";
import type { StkError } from "../format/problem.ts";
import type { Names } from "./names.ts";
import { joined, splitNotes, type Word } from "./punctuation.ts";
import { fault, type Span } from "./source.ts";
import { ARTICLES, BUBBLES, type Verb, type Verbs } from "./vocabulary.ts";

export interface Clause {
  verb: Verb;
  /** The verb as it is written. */
  at: Span;
  rest: Word[];
}

export interface Direction {
  subjects: Span[];
  notes: Span[];
  /** None in `Name (notes)`. */
  clauses: Clause[];
}

const LINKS = new Set([",", "and", "then"]);
const FORMS = 'a line is "Name: words", "Name waves", "A -> B: words" or "# a caption"';

function clausesOf(words: Word[], verbs: Verbs): Clause[] {
  const clauses: Clause[] = [];
  for (let at = 0; at < words.length;) {
    let next = at;
    while (LINKS.has(words[next]?.key)) next++;
    const verb = (!at || next > at) && verbs.at(words, next);
    if (verb) {
      at = next + verb.length;
      clauses.push({ verb, at: joined(words.slice(next, at)), rest: [] });
    } else clauses.at(-1)!.rest.push(words[at++]);
  }
  return clauses;
}

function unknownVerb(words: Word[], at: number, verbs: Verbs): StkError {
  const { text, key } = words[at];
  const speech = show(`${joined(words.slice(0, at)).text}: …`);
  if (BUBBLES.has(key)) {
    return fault(`${show(text)} needs its words in quotes; or write ${speech}`, words[at]);
  }
  // "hugs" is two slips from "shrugs", but it is a word of its own.
  const slip = nearestName(text, verbs.phrases, 1);
  const among = slip ? [slip] : verbs.phrases.filter((phrase) => phrase.startsWith(key.slice(0, 2)));
  const advice = advise({ word: text, among }) ||
    `; start the line with "# " for a caption, or write ${speech} for speech`;
  return fault(`${show(text)} is no verb that the kit knows${advice}`, words[at]);
}

/** The error for a line that has no verb. */
function unreadable(words: Word[], line: Span, verbs: Verbs): StkError {
  if (/^#/.test(line.text)) {
    return fault(
      `a caption has a space after its "#"; did you mean ${show(`# ${line.text.slice(1)}`)}?`,
      line,
    );
  }
  const keyword = nearestName(words[0]?.text ?? "", ["pause", "title", "cast"], 1);
  if (keyword) {
    const example = { pause: "pause 2", title: "title: …", cast: "cast: …" }[keyword];
    return fault(`this line cannot be read; did you mean ${show(example)}?`, line);
  }
  const slip = words.findIndex(({ key }, at) => at && key.length > 3 && nearestName(key, verbs.phrases, 1));
  if (slip > 0 || words.length === 2) return unknownVerb(words, Math.max(1, slip), verbs);
  return fault(`this line cannot be read: ${FORMS}`, line);
}

/** The longest known name wins. Without one, the line splits at its first verb. */
export function readDirection(words: Word[], line: Span, names: Names, verbs: Verbs): Direction {
  const before = (end: number): Omit<Direction, "clauses"> => {
    const { name, notes } = splitNotes(joined(words.slice(0, end)));
    return { subjects: names.parts(name), notes };
  };
  const isKnown = (end: number): boolean => {
    const { subjects } = before(end);
    return subjects.length > 0 && subjects.every((name) => names.member(name));
  };
  const splits = [...words.keys()].filter((at) =>
    at && verbs.at(words, at) && (at > 1 || !ARTICLES.has(words[0].key) || words[0].key === "a")
  );
  const known = splits.findLast(isKnown);
  const end = known ?? splits.find((at) => verbs.at(words, at)!.isInflected) ?? splits[0];
  const isNotesOnly = words.length > 1 && /^\(.*\)$/.test(words.at(-1)!.key);
  if (known === undefined && isNotesOnly && (end === undefined || isKnown(words.length))) {
    return { ...before(words.length), clauses: [] };
  }
  if (known === undefined) {
    // "Alice slowly waves" is about Alice, but "Alice Smith waves" is someone else.
    const stray = words.slice(0, end).findLastIndex((_, at) =>
      at && !LINKS.has(words[at].key) && !LINKS.has(words[at - 1].key) && words[at - 1].key !== "a" &&
      (end === undefined || /^\p{Ll}/u.test(words[at].text)) &&
      names.member(splitNotes(joined(words.slice(0, at))).name)
    );
    if (stray > 0) throw unknownVerb(words, stray, verbs);
  }
  if (end === undefined) throw unreadable(words, line, verbs);
  const direction = before(end);
  if (!direction.subjects.length) throw fault("a name is missing here", line);
  return { ...direction, clauses: clausesOf(words.slice(end), verbs) };
}
