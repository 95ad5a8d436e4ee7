// The story language at a glance, as data for a page to show.

import { GESTURE_NAMES } from "../animation/gestures.ts";
import { PROP_KINDS } from "../features/objects/prop/kinds.ts";
import { CHARACTERS } from "../format/characters.ts";
import { MOODS } from "../format/mood.ts";
import { thirdPerson } from "./vocabulary.ts";

export interface CheatSheet {
  /** Each kind of line. */
  lines: { example: string; meaning: string }[];
  /** What can follow a name, as in `Ada walks to Bob`. */
  verbs: string[];
  /** These follow a name too, or go in brackets before the colon. */
  gestures: string[];
  moods: string[];
  /** These two go in brackets in the `cast:` line. */
  characters: string[];
  props: string[];
}

export function cheatSheet(): CheatSheet {
  return {
    lines: [
      { example: "title: A good day", meaning: "A title, before the first step" },
      { example: "cast: Ada (coder), Bob, DB (database)", meaning: "Who stands where, and how they look" },
      { example: "Ada: Hello!", meaning: "Speech" },
      { example: "Bob (happy, waves): Hi!", meaning: "Speech with a mood and a gesture" },
      { example: "Bob (thinks): Who is that?", meaning: "A thought; or shouts, or to Ada" },
      { example: 'Ada gives a key "spare" to Bob', meaning: "A direction" },
      { example: "Ada -> Bob: ping", meaning: "A message" },
      { example: "Bob --> Ada: pong", meaning: "A reply" },
      { example: "# The next day", meaning: "A caption" },
      { example: "& Bob cheers", meaning: "At the same time as the line above" },
      { example: "pause 2", meaning: "A wait, in seconds" },
      { example: "---", meaning: "A new panel in the comic" },
      { example: "// to do", meaning: "A comment" },
    ],
    verbs: [
      "is sad",
      "walks to Bob",
      "runs to the door",
      "sneaks left",
      "jumps",
      "falls",
      "gets up",
      "faces Bob",
      "points at Bob",
      "picks up the key",
      "puts down the key",
      "gives the key to Bob",
      "throws the ball to Bob",
      "sits on the chair",
      "stands",
      "shakes hands with Bob",
      "enters",
      "exits",
    ],
    gestures: GESTURE_NAMES.filter((name) => name !== "sit").map((name) =>
      thirdPerson(name.replace("_", " "))
    ),
    moods: [...MOODS],
    characters: [...CHARACTERS],
    props: [...PROP_KINDS],
  };
}
