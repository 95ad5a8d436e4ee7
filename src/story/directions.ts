// Turns a verb and the words after it into steps.

import type { Action, Facing } from "../format/action.ts";
import { MOODS } from "../format/mood.ts";
import { show } from "../format/reading.ts";
import { advise } from "../format/suggest.ts";
import type { Clause } from "./clauses.ts";
import { type Cue, type Draft, isProp, type Role } from "./draft.ts";
import type { Names } from "./names.ts";
import { joined, type Word } from "./punctuation.ts";
import { fault } from "./source.ts";
import { readSeconds } from "./statements.ts";
import { ARTICLES, moodCalled } from "./vocabulary.ts";

/** An action, the side that its `x` is to be on, and where a jump is to end. */
export type Deed = Action & { towards?: Facing; landing?: Cue["landing"] };

const TO = ["to", "towards", "toward", "at"];
const ON = ["on", "onto", "in", "into", "by", "beside", "near"];
const PREPOSITIONS = new Set([...TO, ...ON, "from", "with", "for"]);
/** Words that go with a verb, and add nothing to it. */
const PARTICLES = new Set([
  "up",
  "down",
  "back",
  "over",
  "again",
  "away",
  "off",
  "out",
  "very",
  "now",
  "too",
  "stage",
]);

/** The words after a verb: those before any preposition, and those after the first. */
interface Phrase {
  object: Word[];
  preposition?: Word;
  place: Word[];
}

function sideOf(words: Word[]): Facing | undefined {
  const [side, ...others] = words.filter(({ key }, at) => !(ARTICLES.has(key) && at < words.length - 1));
  return !others.length && (side?.key === "left" || side?.key === "right") ? side.key : undefined;
}

/** The preposition and what follows it. */
function tailOf({ preposition, place }: Phrase): Word[] {
  return preposition ? [preposition, ...place] : [];
}

function isGround(words: Word[]): boolean {
  return /^(ground|floor)$/.test(words.at(-1)?.key ?? "");
}

export class Directions {
  readonly #draft: Draft;
  readonly #names: Names;
  /** What each figure has in hand. */
  readonly #held = new Map<Role, Role>();
  readonly #handled = new Set<Role>();

  constructor(draft: Draft, names: Names) {
    this.#draft = draft;
    this.#names = names;
  }

  deedsOf(actor: Role, clause: Clause): Deed[] {
    const last = clause.rest.at(-1);
    const mood = last?.key.endsWith("ly") && !this.#names.member(last) ? moodCalled(last.key) : undefined;
    const deeds = this.#read(actor, clause, this.#phraseOf(mood ? clause.rest.slice(0, -1) : clause.rest));
    if (mood && deeds.length) deeds[0].mood = mood;
    return deeds;
  }

  #phraseOf(rest: Word[]): Phrase {
    const isName = (words: Word[]): boolean => words.length > 0 && !!this.#names.member(joined(words));
    const bare = (words: Word[]): Word[] => {
      let [from, to] = [0, words.length];
      while (from < to && PARTICLES.has(words[from].key) && !isName(words.slice(from, to))) from++;
      while (to > from && PARTICLES.has(words[to - 1].key) && !isName(words.slice(from, to))) to--;
      return words.slice(from, to);
    };
    const splits = [...rest.keys()].filter((at) => PREPOSITIONS.has(rest[at].key));
    // In "gives the key to the shed to Bob", the known name settles it.
    const at = splits.find((at) => isName(bare(rest.slice(at + 1)))) ?? splits[0];
    if (at === undefined || isName(rest)) return { object: bare(rest), place: [] };
    const place = bare(rest.slice(at + 1));
    if (!place.length && TO.includes(rest[at].key)) {
      throw fault(`a name is missing after ${show(rest[at].text)}`, rest[at]);
    }
    return { object: bare(rest.slice(0, at)), preposition: rest[at], place };
  }

  #leaveOut(words: Word[], { at }: Clause): void {
    if (!words.length) return;
    const span = joined(words);
    this.#draft.warnings.add(
      `${show(span.text)} cannot be shown with ${show(at.text)}, and is left out`,
      span,
    );
  }

  /** For a verb that takes one place or name, with or without a preposition. */
  #goal({ object, place }: Phrase, clause: Clause): Word[] {
    if (place.length) this.#leaveOut(object, clause);
    return place.length ? place : object;
  }

  /** A thing of no known kind that is never carried looks like what it is used as. */
  #target(words: Word[], usedAs?: string, isPerson?: boolean): Role {
    const role = this.#names.resolve(words, isPerson);
    const isOpen = this.#names.standIns.has(role) && !this.#handled.has(role);
    if (usedAs && isOpen && (role.kind === "parcel" || role.kind === "sign")) role.kind = usedAs;
    return role;
  }

  #other(actor: Role, words: Word[], usedAs?: string, isPerson?: boolean): Role {
    const role = this.#target(words, usedAs, isPerson);
    if (role === actor) {
      throw fault(`${show(actor.id)} is the one who does this; name someone else`, joined(words));
    }
    return role;
  }

  #aim(actor: Role, words: Word[], usedAs?: string): { towards?: Facing; target?: string } {
    const towards = sideOf(words);
    return towards ? { towards } : words.length ? { target: this.#other(actor, words, usedAs).id } : {};
  }

  #needed(words: Word[], { at }: Clause, example: string): Word[] {
    if (words.length) return words;
    throw fault(`${show(at.text)} needs more words, as in ${show(`${at.text} ${example}`)}`, at);
  }

  /** The thing that the actor handles. Without words, or as "it", that is what the actor holds. */
  #item(actor: Role, words: Word[], clause: Clause, owner?: Role): Role {
    const isHeld = !words.length || words.length === 1 && words[0].key === "it" && owner === actor;
    const item = isHeld && this.#held.get(actor) ||
      this.#names.resolve(this.#needed(words, clause, "the key"), false);
    if (!isProp(item) || item === actor) throw fault(`${show(item.id)} cannot be carried`, words[0]);
    if (this.#names.standIns.has(item)) item.kind = "parcel";
    // What has been seen lying somewhere is fetched from there.
    if (!item.isCast && !this.#handled.has(item) && item.at.line === clause.at.line) item.owner = owner?.id;
    this.#handled.add(item);
    for (const [holder, thing] of this.#held) if (thing === item) this.#held.delete(holder);
    return item;
  }

  #read(actor: Role, clause: Clause, phrase: Phrase): Deed[] {
    const { meaning } = clause.verb;
    const { object, preposition, place } = phrase;
    switch (meaning.deed) {
      case "go": {
        const words = this.#needed(this.#goal(phrase, clause), clause, "to the door");
        return [{ type: "walk_to", ...this.#aim(actor, words, "sign"), gait: meaning.gait }];
      }
      case "enter":
      case "exit": {
        const words = this.#goal(phrase, clause);
        const side = sideOf(words);
        if (!side) this.#leaveOut(words, clause);
        return [{ type: meaning.deed, side, gait: meaning.gait }];
      }
      case "gesture":
        return this.#gesture(actor, meaning.name, clause, phrase);
      case "emote": {
        const isAimed = TO.includes(preposition?.key ?? "");
        if (!isAimed) this.#leaveOut([...object, ...tailOf(phrase)], clause);
        return [...isAimed ? this.#face(actor, clause, phrase) : [], { type: "mood", mood: meaning.mood }];
      }
      case "look":
      case "feel": {
        const mood = moodCalled(object.at(-1)?.key ?? "");
        if (!mood && meaning.deed === "look") return this.#face(actor, clause, phrase);
        const at = joined(this.#needed(object, clause, "sad"));
        if (!mood) {
          throw fault(
            `${show(at.text)} is no mood${advise({ word: at.text, among: MOODS, role: "choice" })}`,
            at,
          );
        }
        this.#leaveOut(object.slice(0, -1), clause);
        this.#leaveOut(tailOf(phrase), clause);
        return [{ type: "mood", mood }];
      }
      case "face":
        return this.#face(actor, clause, phrase);
      case "point": {
        const words = this.#needed(this.#goal(phrase, clause), clause, "at the door");
        return [{ type: "point_at", ...this.#aim(actor, words) }];
      }
      case "jump": {
        const isOnto = ON.includes(preposition?.key ?? "");
        this.#leaveOut(preposition?.key === "for" ? tailOf(phrase) : [], clause);
        const aim = preposition?.key === "for"
          ? {}
          : this.#aim(actor, this.#goal(phrase, clause), isOnto ? "box" : "sign");
        const target = this.#draft.roles.get(aim.target ?? "");
        if (target && isOnto && isProp(target)) target.isSolid = true;
        const isOn = target && isProp(target) && /^on(to)?$/.test(preposition?.key ?? "");
        const isOff = clause.rest.some(({ key }) => /^(off|down|from)$/.test(key));
        return [{ type: "jump", ...aim, landing: isOn ? "on" : isOff ? "off" : undefined }];
      }
      case "fall":
      case "stand":
        this.#leaveOut([...object, ...tailOf(phrase)], clause);
        return [{ type: meaning.deed === "fall" ? "ragdoll" : "stand" }];
      case "sit": {
        const words = this.#goal(phrase, clause);
        if (!words.length || isGround(words)) return [{ type: "sit" }];
        const { id, kind } = this.#other(actor, words, "chair");
        const isSeat = kind && /^(on|onto|in)$/.test(preposition?.key ?? "on");
        return isSeat || kind === "chair"
          ? [{ type: "sit", target: id }]
          : [{ type: "walk_to", target: id }, { type: "sit" }];
      }
      case "greet": {
        const words = this.#goal(phrase, clause);
        const other = words.length ? this.#other(actor, words, undefined, true) : undefined;
        if (other && isProp(other)) throw fault(`${show(other.id)} is a prop, and has no hands`, words[0]);
        return [{ type: "shake_hands", target: other?.id }];
      }
      case "wait": {
        const words = this.#goal(phrase, clause);
        const number = /^(-?[\d.]*\d)\s*(s|secs?|seconds?)?$/.exec(words.map(({ key }) => key).join(" "))
          ?.[1];
        if (!number) this.#leaveOut(words, clause);
        return [{ type: "wait", seconds: number ? readSeconds(number, words[0]) : undefined }];
      }
      case "take": {
        // "the key to the shed" is one thing.
        const isOneName = preposition && ["to", "for", "with"].includes(preposition.key);
        const source = place.length && !isOneName ? this.#other(actor, place, "desk") : undefined;
        const words = isOneName ? [...object, preposition, ...place] : object;
        const item = this.#item(actor, this.#needed(words, clause, "the key"), clause, source);
        this.#held.set(actor, item);
        return [{ type: "pick_up", item: item.id }];
      }
      case "put": {
        const item = this.#item(actor, object, clause, actor);
        const aim = isGround(place) ? {} : this.#aim(actor, place, "desk");
        this.#names.latest = item;
        return [{ type: "put_down", item: item.id, ...aim }];
      }
      case "give":
      case "throw":
        return [this.#pass(actor, meaning.deed, clause, phrase)];
    }
  }

  #face(actor: Role, clause: Clause, phrase: Phrase): Deed[] {
    const goal = this.#goal(phrase, clause).filter(({ key }) => !/^a?round$/.test(key));
    const words = this.#needed(goal, clause, "left");
    const { towards, target } = this.#aim(actor, words);
    return [{ type: "face", direction: towards, target }];
  }

  #gesture(actor: Role, name: string, clause: Clause, phrase: Phrase): Deed[] {
    const gesture: Deed = { type: "gesture", name };
    if (name === "kick" && phrase.object.length) {
      const target = this.#other(actor, phrase.object, "box");
      this.#leaveOut(tailOf(phrase), clause);
      target.isSolid = target.isKicked = isProp(target);
      return [{ type: "walk_to", target: target.id }, gesture];
    }
    const { object, preposition, place } = phrase;
    const isAimed = place.length > 0 && (preposition!.key !== "for" || this.#names.known(place));
    this.#leaveOut(isAimed ? object : [...object, ...tailOf(phrase)], clause);
    if (!isAimed) return [gesture];
    if (!ON.includes(preposition!.key)) return [...this.#face(actor, clause, { object: [], place }), gesture];
    return [{ type: "walk_to", ...this.#aim(actor, place, "sign") }, gesture];
  }

  /** How many words at the start name whoever gets the rest, as in `gives Bob the key`. */
  #receiverLength(words: Word[], isKnownOnly: boolean): number {
    const ends = [...words.keys()].slice(1);
    const isArticle = (at: number): boolean => ARTICLES.has(words[at].text);
    const known = ends.findLast((at) =>
      !(at === 1 && isArticle(0)) && this.#names.member(joined(words.slice(0, at)))
    );
    if (known || isKnownOnly) return known ?? 0;
    return ends.find((at) => isArticle(at) && !isArticle(at - 1)) ??
      Number(/^\p{Lu}./u.test(words[0]?.text ?? "") && !!words[1]?.key);
  }

  /** `gives the key to Bob`, `gives Bob the key to the shed`, `throws it left`. */
  #pass(actor: Role, type: "give" | "throw", clause: Clause, phrase: Phrase): Deed {
    let { object, preposition, place } = phrase;
    if (!preposition && sideOf(object.slice(-1))) [object, place] = [object.slice(0, -1), object.slice(-1)];
    else if (!place.length || !this.#names.known(place)) {
      const end = this.#receiverLength(object, !!preposition);
      if (end) {
        place = object.slice(0, end);
        object = [...object.slice(end), ...tailOf(phrase)];
        preposition = undefined;
      }
    }
    if (type === "give") this.#needed(place, clause, "the key to Bob");
    const item = this.#item(actor, object, clause, actor);
    const towards = type === "throw" ? sideOf(place) : undefined;
    const isPerson = type === "give" || (preposition?.key ?? "to") === "to" ? true : undefined;
    const target = place.length && !towards ? this.#other(actor, place, undefined, isPerson) : undefined;
    if (target === item) throw fault(`${show(item.id)} is the thing itself; name someone else`, place[0]);
    if (target && !isProp(target)) this.#held.set(target, item);
    this.#names.latest = item;
    return { type, item: item.id, target: target?.id, towards };
  }
}
