// The English words of a story's directions and notes.

import { GESTURE_NAMES } from "../animation/gestures.ts";
import type { Gait, SpeechVariant } from "../format/action.ts";
import { type Mood, MOODS } from "../format/mood.ts";
import { squash } from "../format/names.ts";
import type { Word } from "./punctuation.ts";

export type Meaning =
  | { deed: "go" | "enter" | "exit"; gait?: Gait }
  | { deed: "gesture"; name: string }
  | { deed: "emote"; mood: Mood }
  | { deed: "feel" | "look" | "face" | "point" | "jump" | "fall" | "stand" | "sit" | "greet" | "wait" }
  | { deed: "take" | "put" | "give" | "throw" };

/** As they follow "they". The first word also takes the form that follows "she". */
const VERBS: [phrases: string, meaning: Meaning][] = [
  ["walk,go,come,return", { deed: "go" }],
  ["run,hurry", { deed: "go", gait: "run" }],
  ["sneak,tiptoe", { deed: "go", gait: "sneak" }],
  ["enter,arrive,appear,come in,come back,walk in", { deed: "enter" }],
  ["run in", { deed: "enter", gait: "run" }],
  ["sneak in", { deed: "enter", gait: "sneak" }],
  ["exit,leave,disappear,walk off,walk away,walk out,go away", { deed: "exit" }],
  ["run off,run away,run out", { deed: "exit", gait: "run" }],
  ["sneak off,sneak away,sneak out", { deed: "exit", gait: "sneak" }],
  ["are,feel,get", { deed: "feel" }],
  ["look", { deed: "look" }],
  ["face,turn", { deed: "face" }],
  ["point", { deed: "point" }],
  ["jump", { deed: "jump" }],
  ["fall,fall over,fall down,faint", { deed: "fall" }],
  ["stand,stand up,get up", { deed: "stand" }],
  ["sit,sit down,take seat", { deed: "sit" }],
  ["shake hands", { deed: "greet" }],
  ["wait,pause", { deed: "wait" }],
  ["pick,take,grab", { deed: "take" }],
  ["put,drop", { deed: "put" }],
  ["give,hand,pass", { deed: "give" }],
  ["throw,toss", { deed: "throw" }],
  ["fall asleep,go to sleep", { deed: "gesture", name: "sleep" }],
  ["are startled", { deed: "gesture", name: "startle" }],
];

/** What a face does. */
const EXPRESSIONS: [verbs: string, mood: Mood][] = [
  ["smile,grin", "happy"],
  ["cry,sob,sigh,frown", "sad"],
  ["glare,scowl", "angry"],
  ["gasp", "surprised"],
  ["yawn", "sleepy"],
];

const POSSESSIVES = ["his", "her", "its", "their", "my", "your", "our"];
export const ARTICLES = new Set(["a", "an", "the", "some", "another", ...POSSESSIVES]);

export const BUBBLES = new Map<string, SpeechVariant>([
  ...["say", "says", "asks", "replies"].map((word) => [word, "say"] as const),
  ...["think", "thinks", "thinking"].map((word) => [word, "think"] as const),
  ...["shout", "shouts", "shouting"].map((word) => [word, "shout"] as const),
]);

const MOOD_WORDS = new Map<string, Mood>([
  ...MOODS.map((mood) => [mood, mood] as const),
  ["happily", "happy"],
  ["sadly", "sad"],
  ["angrily", "angry"],
  ["sleepily", "sleepy"],
  ["calm", "neutral"],
  ["afraid", "scared"],
  ["worried", "scared"],
  ["tired", "sleepy"],
  ["puzzled", "confused"],
  ["excited", "happy"],
  ["smiling", "happy"],
  ["crying", "sad"],
  ["annoyed", "angry"],
  ["furious", "angry"],
  ["shocked", "surprised"],
  ["nervous", "scared"],
]);

export function moodCalled(word: string): Mood | undefined {
  return MOOD_WORDS.get(squash(word));
}

/** `shake head` gives `shakes head`. */
export function thirdPerson(phrase: string): string {
  return phrase.replace(/^\S+/, (verb) => {
    if (verb === "are") return "is";
    return /[^aeiou]y$/.test(verb)
      ? `${verb.slice(0, -1)}ies`
      : verb + (/(s|x|z|ch|sh|go|do)$/.test(verb) ? "es" : "s");
  });
}

export interface Verb {
  meaning: Meaning;
  /** How many words it takes up. */
  length: number;
  /** `waves`, and not `wave`, which is as likely to be part of a name. */
  isInflected: boolean;
}

const LONGEST_VERB = 4;

export class Verbs {
  readonly #byPhrase = new Map<string, Omit<Verb, "length">>();
  /** For "did you mean". */
  readonly phrases: string[] = [];
  readonly gestures: string[] = [];

  constructor(moveNames: Iterable<string>) {
    // First, so that a page's own move of the same name wins.
    for (const [verbs, mood] of EXPRESSIONS) {
      for (const verb of verbs.split(",")) this.#add(verb, { deed: "emote", mood });
    }
    for (const name of [...GESTURE_NAMES, ...moveNames]) {
      const phrase = name.toLowerCase().replace(/[_-]/g, " ");
      this.gestures.push(phrase, thirdPerson(phrase));
      this.#add(phrase, { deed: "gesture", name });
      this.#add(`do ${phrase}`, { deed: "gesture", name });
    }
    // After the gestures, so that `sits` is the action, which keeps its actor seated.
    for (const [phrases, meaning] of VERBS) {
      for (const phrase of phrases.split(",")) this.#add(phrase, meaning);
    }
  }

  #add(phrase: string, meaning: Meaning): void {
    this.#byPhrase.set(squash(phrase), { meaning, isInflected: false });
    this.#byPhrase.set(squash(thirdPerson(phrase)), { meaning, isInflected: true });
    this.phrases.push(thirdPerson(phrase));
  }

  /** The longest verb that starts at a word. Articles inside it are passed over: `shakes her head`. */
  at(words: readonly Word[], start: number): Verb | undefined {
    let phrase = "";
    let verb;
    for (let length = 1; length <= LONGEST_VERB && words[start + length - 1]?.key; length++) {
      const { key } = words[start + length - 1];
      if (ARTICLES.has(key) && length > 1) continue;
      phrase += key.replace(/[_-]/g, "");
      const found = this.#byPhrase.get(phrase);
      if (found) verb = { ...found, length };
    }
    return verb;
  }

  /** A note may also use the form in -ing: `(waving)`, `(shaking her head)`. */
  opening([first, ...rest]: readonly Word[]): Verb | undefined {
    if (!first) return undefined;
    const stem = /^(.{2,})ing$/.exec(first.key)?.[1];
    const keys = stem ? [first.key, stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [first.key];
    return keys.map((key) => this.at([{ ...first, key }, ...rest], 0)).find((verb) => verb);
  }
}
