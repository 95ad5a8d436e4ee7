// Reads the story language into a draft. The names are collected first, and then each line becomes steps.

import type { SpeechVariant } from "../format/action.ts";
import { type Mood, MOODS } from "../format/mood.ts";
import { show } from "../format/reading.ts";
import type { Step } from "../format/scene.ts";
import { advise } from "../format/suggest.ts";
import { type Direction, readDirection } from "./clauses.ts";
import { type Deed, Directions } from "./directions.ts";
import { Draft, isProp, type Role } from "./draft.ts";
import { Names } from "./names.ts";
import { type Noted, outline, splitNotes, unquoted, wordsOf } from "./punctuation.ts";
import { cut, fault, type Line, type Span } from "./source.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { BUBBLES, moodCalled, Verbs } from "./vocabulary.ts";

interface Notes {
  mood?: Mood;
  variant?: SpeechVariant;
  to?: string;
  deeds: Deed[];
}

const EVERYONE = /^(every(one|body)|all|both)$/i;
/** More words than a note or a name has. */
const MOST_WORDS = 20;

class StoryReader {
  readonly draft = new Draft();
  readonly #names = new Names(this.draft);
  readonly #directions = new Directions(this.draft, this.#names);
  readonly #verbs: Verbs;
  /** Those who have left, and so are not among "everyone". */
  readonly #gone = new Set<Role>();
  /** What the next step inherits from the lines above it. */
  #isTogether = false;
  #isNewPanel = false;

  constructor(moveNames: Iterable<string>) {
    this.#verbs = new Verbs(moveNames);
  }

  read(lines: Line[]): void {
    const { statements, continuations } = statementsOf(lines, this.#verbs);
    for (const statement of statements) this.#collectNames(statement);
    const directions = statements.map((statement) => this.#collectSubjects(statement));
    this.#orderCast();
    for (const line of continuations) this.#checkContinuation(line);
    statements.forEach((statement, index) => this.#play(statement, directions[index]));
  }

  #collectNames(statement: Statement): void {
    if (statement.kind === "cast") this.#names.list(statement.words);
    const named = statement.kind === "speech"
      ? [statement.speaker]
      : statement.kind === "message"
      ? [statement.from, statement.to]
      : [];
    for (const { name } of named) {
      // Several may speak at once, if each is known.
      if (this.#isGroup(name) || this.#names.member(name)) continue;
      const { id } = this.#names.enlist(name);
      const words = unquoted(name) ? [] : wordsOf(name, MOST_WORDS);
      const verb = words.find((_, at) => at && this.#verbs.at(words, at)?.isInflected);
      if (verb) {
        const meant = `${cut(name, 0, verb.column - name.column).text} (${
          cut(name, verb.column - name.column).text
        }):`;
        this.draft.warnings.add(
          `${show(id)} is taken as a name, though it holds a verb; did you mean ${show(meant)}?`,
          verb,
        );
      } else if (/^(title|cast)$/i.test(name.text)) {
        this.draft.warnings.add(
          `${show(id)} is taken as a speaker, since it comes after the first step`,
          name,
        );
      }
    }
  }

  #isGroup(name: Span): boolean {
    if (this.#names.member(name)) return false;
    const parts = this.#names.parts(name);
    return EVERYONE.test(name.text) && this.draft.cast.length > 0 ||
      parts.length > 1 && parts.every((part) => this.#names.member(part));
  }

  #collectSubjects(statement: Statement): Direction | undefined {
    if (statement.kind !== "direction") return undefined;
    const direction = readDirection(statement.words, statement.at, this.#names, this.#verbs);
    for (const name of direction.subjects) {
      this.#names.refusePronoun(name);
      if (!this.#isGroup(name)) this.#names.enlist(name);
    }
    return direction;
  }

  /** Without a given cast, they stand in the order in which they appear. */
  #orderCast(): void {
    this.draft.cast.sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column);
  }

  #checkContinuation(line: Span): void {
    const [head] = outline(line.text).split(/:|--?>/, 1);
    if (head.length === line.text.length || !this.#names.member(splitNotes(cut(line, 0, head.length)).name)) {
      return;
    }
    this.draft.warnings.add(
      "this is indented, so it is more words of the line above; unindent it to make it a step",
      line,
    );
  }

  #rolesOf(name: Span): Role[] {
    const member = this.#names.member(name);
    if (member) return [member];
    if (!EVERYONE.test(name.text)) return this.#names.parts(name).map((part) => this.#names.enlist(part));
    return this.draft.cast.filter((role) => !isProp(role) && !this.#gone.has(role));
  }

  #add({ towards, landing, ...step }: Deed & Step, at: Span, isTogether = false): void {
    const { cues, warnings } = this.draft;
    if (this.#isTogether && !cues.length) warnings.add('there is no line above for "&" to join', at);
    if (cues.length && (isTogether || this.#isTogether)) step.together = true;
    if (cues.length && this.#isNewPanel) step.new_panel = true;
    this.#isTogether = this.#isNewPanel = false;
    this.draft.addCue(step, at, towards, landing);
  }

  #act(actor: Role, deed: Deed, at: Span, isTogether: boolean): void {
    if (deed.type === "exit") this.#gone.add(actor);
    if (deed.type === "enter") this.#gone.delete(actor);
    const isPossible = !isProp(actor) || ["speak", "enter", "exit", "give", "throw"].includes(deed.type);
    if (isPossible) this.#add({ actor: actor.id, ...deed }, at, isTogether);
    else this.draft.warnings.add(`${show(actor.id)} is a prop, so it cannot do this`, at);
  }

  #readNotes(actor: Role, notes: Span[], hasWords: boolean): Notes {
    const read: Notes = { deeds: [] };
    for (const note of notes) {
      const words = wordsOf(note, MOST_WORDS);
      const key = words.map((word) => word.key).join(" ");
      const verb = words.length <= MOST_WORDS && this.#verbs.opening(words);
      if (hasWords && BUBBLES.has(key)) read.variant = BUBBLES.get(key);
      else if (moodCalled(key)) read.mood = moodCalled(key);
      else if (words[0]?.key === "to" && words.length > 1) {
        read.to = this.#addressee(cut(note, words[1].column - note.column));
      } else if (verb) {
        read.deeds.push(
          ...this.#directions.deedsOf(actor, { verb, at: words[0], rest: words.slice(verb.length) }),
        );
      } else {
        const among = [...MOODS, "thinks", "shouts", ...this.#verbs.gestures];
        const advice = (): string => advise({ word: note.text, among });
        this.draft.warnings.add(
          () => `${show(note.text)} is no mood or gesture, and is left out${advice()}`,
          note,
        );
      }
    }
    if (read.mood && isProp(actor)) {
      this.draft.warnings.add(`${show(actor.id)} is a prop, so it has no moods`, notes[0]);
      delete read.mood;
    }
    return read;
  }

  #addressee(name: Span): string | undefined {
    const role = this.#names.member(name) ?? this.#names.known(wordsOf(name, MOST_WORDS));
    if (role || EVERYONE.test(name.text)) return role?.id;
    const among = this.draft.cast.map(({ id }) => id);
    this.draft.warnings.add(
      () => `nobody is called ${show(name.text)}${advise({ word: name.text, among })}`,
      name,
    );
  }

  /** Notes that have no words to go with. They join the step before if `isTogether`. */
  #playNotes(actor: Role, notes: Span[], at: Span, isTogether: boolean): void {
    const { mood, to, deeds } = this.#readNotes(actor, notes, false);
    if (to) deeds.unshift({ type: "face", target: to });
    if (mood && deeds.length) deeds[0].mood = mood;
    else if (mood) deeds.push({ type: "mood", mood });
    deeds.forEach((deed, index) => this.#act(actor, deed, at, isTogether || index > 0));
  }

  #speak({ name, notes }: Noted, words: Span, at: Span): void {
    if (!words.text && !notes.length) throw fault(`${show(name.text)} has no words to say`, words);
    this.#rolesOf(name).forEach((actor, index) => {
      if (!words.text) return this.#playNotes(actor, notes, at, index > 0);
      const { deeds, variant, ...manner } = this.#readNotes(actor, notes, true);
      const line: Deed = {
        type: "speak",
        text: words.text,
        variant: variant === "say" ? undefined : variant,
        ...manner,
      };
      // Whoever comes in with a line says it on arriving.
      const entrance = deeds.find(({ type }) => type === "enter");
      if (entrance) this.#act(actor, entrance, at, index > 0);
      this.#act(actor, line, at, index > 0 && !entrance);
      for (const deed of deeds) if (deed !== entrance) this.#act(actor, deed, at, deed.type !== "exit");
    });
  }

  #send({ from, to, variant, words, at }: Statement & { kind: "message" }): void {
    const [senders, receivers] = [from, to].map(({ name }) => this.#rolesOf(name));
    let count = 0;
    for (const sender of senders) {
      for (const receiver of receivers.filter((role) => role !== sender || receivers.length === 1)) {
        this.#add(
          { type: "send", from: sender.id, to: receiver.id, text: words?.text || undefined, variant },
          at,
          count++ > 0,
        );
      }
    }
    for (const role of senders) this.#playNotes(role, from.notes, at, true);
    for (const role of receivers) this.#playNotes(role, to.notes, at, false);
  }

  /** Each clause in turn, and within it all the subjects at once. */
  #direct({ subjects, notes, clauses }: Direction, at: Span): void {
    const actors = [...new Set(subjects.flatMap((name) => this.#rolesOf(name)))];
    const before = this.draft.cues.length;
    clauses.forEach((clause, place) => {
      const isMutual = clause.verb.meaning.deed === "greet" && actors.length === 2 && !clause.rest.length;
      const deeds: Deed[][] = isMutual
        ? [[{ type: "shake_hands", target: actors[1].id }]]
        : actors.map((actor) => this.#directions.deedsOf(actor, clause));
      for (const turn of deeds[0]?.keys() ?? []) {
        deeds.forEach((own, index) => own[turn] && this.#act(actors[index], own[turn], at, index > 0));
      }
      if (!place) {
        for (const actor of actors) this.#playNotes(actor, notes, at, this.draft.cues.length > before);
      }
    });
    if (!clauses.length) actors.forEach((actor, index) => this.#playNotes(actor, notes, at, index > 0));
  }

  #play(statement: Statement, direction?: Direction): void {
    const { at } = statement;
    this.#isTogether = statement.isTogether;
    switch (statement.kind) {
      case "title":
        if (this.draft.title) this.draft.warnings.add("this title replaces the one above", at);
        this.draft.title = statement.words.text || undefined;
        return;
      case "panel":
        this.#isNewPanel = true;
        return;
      case "caption":
        return this.#add({ type: "caption", text: statement.words.text }, at);
      case "pause":
        return this.#add({ type: "wait", seconds: statement.seconds }, at);
      case "message":
        return this.#send(statement);
      case "speech":
        return this.#speak(statement.speaker, statement.words, at);
      case "direction":
        return this.#direct(direction!, at);
    }
  }
}

export function readLines(lines: Line[], moveNames: Iterable<string>): Draft {
  const reader = new StoryReader(moveNames);
  reader.read(lines);
  return reader.draft;
}
