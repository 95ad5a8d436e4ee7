// Who and what a story's names stand for. A name matches in any letter case, with or without an article.

import { isEmoji, PROP_KINDS } from "../features/objects/prop/kinds.ts";
import { CHARACTERS } from "../format/characters.ts";
import { isColorName } from "../format/color-names.ts";
import { readColor } from "../format/color.ts";
import { MAX_CAST, MAX_LABEL } from "../format/limits.ts";
import { MOODS } from "../format/mood.ts";
import { matchName } from "../format/names.ts";
import { show } from "../format/reading.ts";
import { advise, nearestName } from "../format/suggest.ts";
import { checkCastSize, type Draft, type Role } from "./draft.ts";
import { joined, outline, plain, split, splitNotes, unquoted, type Word } from "./punctuation.ts";
import { fault, limited, type Span } from "./source.ts";
import { ARTICLES, moodCalled } from "./vocabulary.ts";

const ARTICLE = /^(the|an?) (?!and )(?=\S)/;
const PRONOUN = /^(he|she|they|him|her|them)$/;

function keyOf(name: string): string {
  return plain(name).normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(ARTICLE, "")
    // A line's last mark may be part of its last name: "Ada walks to Acme Inc."
    .replace(/(?<=.)[.!]$/, "");
}

/** `Node 1` and `Node 2`, or `Team A` and `Team B`, are alike on purpose. */
function stemOf(name: string): string {
  return keyOf(name).replace(/\d+| \S$/g, "");
}

function withoutArticles(words: Word[]): Word[] {
  const first = words.findIndex(({ key }) => !ARTICLES.has(key));
  return first < 0 ? words : words.slice(first);
}

function kindCalled(word: string): string | undefined {
  return isEmoji(word) ? word : matchName(word, PROP_KINDS);
}

export class Names {
  readonly #draft: Draft;
  readonly #cast = new Map<string, Role>();
  readonly #things = new Map<string, Role>();
  readonly #recent: string[] = [];
  /** The things of no known kind. */
  readonly standIns = new Set<Role>();
  /** What "it" is. */
  latest?: Role;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  member(name: Span): Role | undefined {
    return this.#cast.get(keyOf((unquoted(name) ?? name).text));
  }

  /** Reads the list after `cast:`. */
  list(entries: Span): void {
    const list = split(entries, /[,;]/g);
    checkCastSize(list.length, list[MAX_CAST]);
    for (const entry of list) {
      const { name, notes } = splitNotes(entry);
      if (this.member(name)) this.#draft.warnings.add(`${show(name.text)} is in the cast twice`, name);
      const role = this.member(name) ?? this.#add(name);
      for (const note of notes) this.#applyNote(role, note);
      this.#draft.isOrdered = true;
    }
  }

  #applyNote(role: Role, note: Span): void {
    const word = (unquoted(note) ?? note).text;
    const [character, kind, color, mood] = [
      matchName(word, CHARACTERS),
      kindCalled(word),
      readColor(word),
      moodCalled(word),
    ];
    if (character) role.character = character;
    else if (kind) role.kind = kind;
    else if (mood) role.mood = mood;
    else if (color) role.color = color;
    else if (/\.(svg|png)([?#]|$)|^data:image/i.test(word)) role.src = word;
    else if (/\/|\.\w/.test(word)) role.figure = word;
    else {
      const among = [...CHARACTERS, ...PROP_KINDS, ...MOODS];
      this.#draft.warnings.add(
        () => `${show(word)} is no character, kind of prop, colour or URL${advise({ word, among })}`,
        note,
      );
    }
  }

  #add(name: Span): Role {
    const stray = /["()]/.exec(outline(name.text).replace(/"_*"|\(_*\)/g, (pair) => "_".repeat(pair.length)));
    if (stray) {
      throw fault(`this ${stray[0] === '"' ? "quote" : "bracket"} has no partner`, {
        ...name,
        column: name.column + stray.index,
      });
    }
    const id = limited((unquoted(name) ?? name).text.replace(/\s+/g, " "), MAX_LABEL, name);
    if (!id) throw fault("a name is missing here", name);
    const role = this.#draft.addRole({ id, label: id, at: name, isCast: true });
    this.#cast.set(keyOf(id), role);
    return role;
  }

  /** The member of that name, who joins the cast if need be. */
  enlist(name: Span): Role {
    const known = this.member(name);
    if (known) return known;
    const { isOrdered, warnings } = this.#draft;
    const slip = this.#slipOf(name.text);
    const role = this.#add(name);
    const advice = slip ? `; did you mean ${show(slip)}?` : "";
    if (isOrdered) warnings.add(`${show(role.id)} is not in the cast, and is added to it${advice}`, name);
    else if (slip) warnings.add(`${show(role.id)} is taken as someone new${advice}`, name);
    return role;
  }

  #slipOf(word: string): string | undefined {
    const slip = nearestName(word, this.#draft.cast.map(({ id }) => id), 1);
    return slip && stemOf(slip) !== stemOf(word) ? slip : undefined;
  }

  /** `A and B`, or `A, B and C`, unless that is one name. */
  parts(name: Span): Span[] {
    return this.member(name) ? [name] : split(name, /,|\s(and|&)(?=\s)/gi);
  }

  /** Refuses a pronoun, which would otherwise become a new figure. */
  refusePronoun(name: Span): void {
    if (!PRONOUN.test(name.text.toLowerCase()) || this.member(name)) return;
    throw fault(`${show(name.text)} could be anyone; write the name`, name);
  }

  /** The member or the thing that some words name, if there already is one. */
  known(written: Word[]): Role | undefined {
    const words = withoutArticles(written);
    const member = this.member(joined(written)) ?? this.member(joined(words));
    if (member) return member;
    if (written[0].key === "another") return undefined;
    const { key } = this.#describe(words);
    return key === "it" ? this.latest : this.#things.get(key);
  }

  /**
   * What some words name, which exists from then on. A new name is a figure's if it starts with a capital and has no
   * article, or if `isPerson` and it is no kind of prop.
   */
  resolve(written: Word[], isPerson?: boolean): Role {
    const role = this.known(written) ?? this.#create(written, isPerson);
    if (role.isCast) return role;
    // A bare kind is the latest of that kind, and `the ticket` is the latest `ticket "42"`.
    const { kind, noun } = this.#describe(withoutArticles(written));
    if (noun !== "it") this.#things.set(kind ?? noun, role);
    return this.latest = role;
  }

  #create(written: Word[], isPerson?: boolean): Role {
    const words = withoutArticles(written);
    const at = joined(words);
    const { key, noun: _, ...looks } = this.#describe(words);
    if (key === "it") throw fault('no thing has been named yet for "it" to be', at);
    this.refusePronoun(at);
    const isProperName = words.length === written.length &&
      /^[\p{Lu}\p{Lo}]/u.test((unquoted(at) ?? at).text);
    if (!looks.kind && (isPerson ?? isProperName)) return this.enlist(at);

    const role = this.#draft.addRole({ ...looks, kind: looks.kind ?? "parcel", at, isCast: false });
    this.#things.set(key, role);
    if (looks.kind) return role;
    const slip = this.#slipOf(role.id) ?? this.#thingSlipOf(role.id);
    if (slip) {
      this.#draft.warnings.add(`${show(role.id)} is taken as a new thing; did you mean ${show(slip)}?`, at);
    }
    this.standIns.add(role);
    return role;
  }

  /** Among the last few things, so that the work for each stays the same in a long story. */
  #thingSlipOf(word: string): string | undefined {
    const kinds = PROP_KINDS.filter((kind) => this.#things.has(kind));
    const slip = nearestName(word, [...kinds, ...this.#recent.slice(-20)], 1);
    this.#recent.push(word);
    return slip && stemOf(slip) !== stemOf(word) ? slip : undefined;
  }

  /** `key "public"` and `the public key` are one thing. `a red key` is red, and needs no label. */
  #describe(words: Word[]): { key: string; noun: string } & Pick<Role, "id" | "kind" | "label" | "color"> {
    const quoted = words.length > 1 ? unquoted(words.at(-1)!)?.text : undefined;
    const nouns = quoted === undefined ? words : words.slice(0, -1);
    // `a cup of tea` is a cup.
    const head = nouns.find((_, at) => nouns[at + 1]?.key === "of");
    const kind = head && kindCalled(head.text) || kindCalled(nouns.at(-1)!.text);
    const noun = joined(nouns);
    const name = kind && nouns.length === 1 ? kind : (unquoted(noun) ?? noun).text;
    if (!name) throw fault("a name is missing here", noun);
    const id = quoted ? `${quoted} ${name}` : name;
    const color = kind && nouns.length > 1 && isColorName(nouns[0].key) ? nouns[0].key : undefined;
    const label = quoted || (kind && nouns.length === (color ? 2 : 1) ? undefined : name);
    return { key: keyOf(id), noun: keyOf(name), id, kind, label, color };
  }
}
