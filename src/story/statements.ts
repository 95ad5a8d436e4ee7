// Tells what each line of a story is, by its shape alone. No names are known yet.

import { MAX_SECONDS, MAX_SPEECH } from "../format/limits.ts";
import { show } from "../format/reading.ts";
import { checkStepCount } from "./draft.ts";
import { type Noted, outline, plain, splitNotes, type Word, wordsOf } from "./punctuation.ts";
import { cut, fault, type Line, type Span } from "./source.ts";
import { BUBBLES, type Verbs } from "./vocabulary.ts";

type Shape =
  | { kind: "panel" }
  | { kind: "title" | "cast" | "caption"; words: Span }
  | { kind: "pause"; seconds?: number }
  | { kind: "message"; from: Noted; to: Noted; variant?: "dashed" | "lost"; words?: Span }
  | { kind: "speech"; speaker: Noted; words: Span }
  | { kind: "direction"; words: Word[] };

export type Statement = Shape & { at: Span; isTogether: boolean };

/** A word processor turns `--` into a long dash. */
const ARROW = /<?(?:-{1,3}|[–—−]-?)>>?|<(?:-{1,3}|[–—−])|[→⟶➔➜⇢←]|(?<=\s)--?x(?=\s)/g;
const SAYS = new RegExp(
  `(?<=[\\s)])(${[...BUBBLES.keys()].join("|")})\\b(\\s+to\\s[^":]{0,200}|[\\s,]*)(?=")`,
  "i",
);
/** Longer than any direction, and short enough to try every way of splitting it. */
const MOST_WORDS = 60;

function readPause(span: Span): Shape | undefined {
  const pause = /^pause(?:\s+(?:for\s+)?(-?[\d.,]*\d)\s*(?:s|secs?|seconds?)?)?\.?$/i.exec(
    plain(span.text).normalize("NFKC"),
  );
  if (!pause) return undefined;
  return { kind: "pause", seconds: pause[1] ? readSeconds(pause[1], cut(span, "pause".length)) : undefined };
}

/** A decimal comma will do, unless it could be one between thousands. */
export function readSeconds(number: string, at: Span): number {
  const seconds = Number(number.replace(/,(?=\d\d?$)/, "."));
  if (seconds >= 0 && seconds <= MAX_SECONDS) return seconds + 0;
  throw fault(`expected seconds from 0 to ${MAX_SECONDS}, such as 1.5, found ${show(number)}`, at);
}

function readMessage(span: Span, head: string, words?: Span): Shape | undefined {
  const [arrow, second] = head.matchAll(ARROW);
  if (!arrow) return undefined;
  if (second) throw fault("a message has one arrow; write a line for each", cut(span, second.index));
  const { 0: mark, index } = arrow;
  const ends = [
    cut(span, 0, index),
    cut(span, index + mark.length, words ? head.length : head.replace(/\.$/, "").length),
  ];
  const missing = ends.find(({ text }) => !text);
  if (missing) throw fault("a message needs a name on each side of its arrow", missing);
  const [from, to] = (/^[<←][^>]*$/.test(mark) ? ends.reverse() : ends).map(splitNotes);
  const variant = mark.endsWith("x") ? "lost" : /--|[–—⇢]/.test(mark) ? "dashed" : undefined;
  return { kind: "message", from, to, variant, words };
}

/** `Name says "words"`, with `to Name` before or after the words. */
function readSays(span: Span, head: string): Shape | undefined {
  const says = SAYS.exec(head);
  if (!says) return undefined;
  const open = says.index + says[0].length;
  const close = plain(span.text).lastIndexOf('"');
  if (close === open) throw fault("this quote is not closed", cut(span, open));
  const { name, notes } = splitNotes(cut(span, 0, says.index));
  const verbEnd = says.index + says[1].length;
  for (const part of [cut(span, says.index, verbEnd), cut(span, verbEnd, open), cut(span, close + 1)]) {
    const note = /[,.]$/.test(plain(part.text)) ? cut(part, 0, part.text.length - 1) : part;
    if (note.text) notes.push(note);
  }
  return { kind: "speech", speaker: { name, notes }, words: cut(span, open + 1, close) };
}

function readSpeech(head: Span, words: Span): Shape {
  const noted = splitNotes(head);
  // `Name says: words`
  const says = /\s(says|asks|replies|thinks|shouts)$/.exec(noted.name.text);
  if (!says) return { kind: "speech", speaker: noted, words };
  const { name, notes } = splitNotes(cut(noted.name, 0, says.index));
  return {
    kind: "speech",
    speaker: { name, notes: [...notes, cut(noted.name, says.index), ...noted.notes] },
    words,
  };
}

function shapeOf(span: Span, isOpening: boolean): Shape {
  const text = plain(span.text);
  if (/^(-{3,}|[–—][-–—]*)$/.test(text)) return { kind: "panel" };
  const hashes = /^#+(\s|$)/.exec(text);
  if (hashes) return { kind: "caption", words: cut(span, hashes[0].length) };
  const header = isOpening && /^(title|cast)\s*:/i.exec(text);
  if (header) {
    return { kind: header[1].toLowerCase() as "title" | "cast", words: cut(span, header[0].length) };
  }

  const [head] = outline(span.text).split(":", 1);
  const words = head.length < text.length ? cut(span, head.length + 1) : undefined;
  const shape = readPause(span) ?? readMessage(span, head, words) ?? readSays(span, head);
  if (shape) return shape;
  if (words) return readSpeech(cut(span, 0, head.length), words);
  const parts = wordsOf(span, MOST_WORDS);
  if (parts.length > MOST_WORDS) {
    throw fault('this is too long for a direction; narration starts with "# "', span);
  }
  return { kind: "direction", words: parts };
}

/** Whether a deeper line below goes on with this one's words. */
function hasWords({ text }: Span): boolean {
  const shape = outline(text);
  return /^(& ?)?#+(\s|$)|:/.test(shape) || SAYS.test(shape);
}

/** Dialogue that is copied from a post has bullets and bold names. Blanking them keeps each word's column. */
function withoutMarkdown(span: Span): Span {
  const text = span.text
    .replace(/^[-*•](?=\s+(?:\*\*)?[\p{L}\p{N}])/u, " ")
    .replace(/^(\s*)\*\*([\p{L}\p{N}][^*]*)\*\*/u, "$1  $2  ");
  return cut({ ...span, text }, 0);
}

const ENDS_UNSPACED = /[\u3000-\u9fff\uff00-\uffef]$/;

/** Joins each line to those that continue it, and leaves comments out. */
function joinContinued(lines: Line[], verbs: Verbs): { span: Span; more: Span[] }[] {
  // People indent a line that starts with "&". It is more words only if it could not be a step.
  const isStep = (line: Span): boolean =>
    plain(line.text[0]) === "&" &&
    (hasWords(line) || wordsOf(line, MOST_WORDS).some((_, at, words) => at > 1 && verbs.at(words, at)));
  const groups: { span: Span; more: Span[] }[] = [];
  let deeperThan = Infinity;
  for (const line of lines) {
    if (line.text.startsWith("//")) continue;
    const last = groups.at(-1);
    // So many lines are past the limit whatever they hold, and there is no need to read on.
    if (last?.more.length === MAX_SPEECH) {
      throw fault(`more than the limit of ${MAX_SPEECH} characters`, last.span);
    }
    if (line.indent > deeperThan && !isStep(line)) last!.more.push(line);
    else {
      groups.push({ span: line, more: [] });
      // A cast goes on below only after a comma or with nothing yet in it, so that a story may be indented under it.
      const isHeader = /^title\s*:|^cast\s*:.*[^\s,]$/i.test(plain(line.text));
      deeperThan = hasWords(line) && !isHeader ? line.indent : Infinity;
    }
  }
  return groups;
}

export interface Statements {
  statements: Statement[];
  /** The lines that were taken as more words of the one above. */
  continuations: Span[];
}

export function statementsOf(lines: Line[], verbs: Verbs): Statements {
  const groups = joinContinued(lines, verbs);
  let steps = 0;
  const statements = groups.map(({ span, more }): Statement => {
    const isList = !steps && /^cast\s*:/i.test(plain(span.text));
    const parts = [span, ...more].map(({ text }, at, all) =>
      !at ? text : (isList ? ", " : ENDS_UNSPACED.test(all[at - 1].text.slice(-1)) ? "" : " ") + text
    );
    const whole = withoutMarkdown({ ...span, text: parts.join("") });
    const isTogether = plain(whole.text[0]) === "&";
    const at = cut(whole, Number(isTogether));
    if (!at.text) throw fault('nothing follows the "&"', span);
    const shape = shapeOf(at, !steps && !isTogether);
    if (!["panel", "title", "cast"].includes(shape.kind)) checkStepCount(++steps, at);
    return { ...shape, at, isTogether };
  });
  return { statements, continuations: groups.flatMap(({ more }) => more) };
}
