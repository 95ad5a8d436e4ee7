import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readScene, readStory, StkError } from "../../../src/core.ts";
import { cheatSheet } from "../../../src/story/cheat-sheet.ts";
import { textOf } from "../../support/format-samples.js";
import { play } from "./stories.js";

const RUNS = Number(Deno.env.get("STORY_RUNS") ?? 1);
const SAMPLES = ["story-1.story.txt", "diagram-1.mmd"].map((name) => textOf(`test/fixtures/stored/${name}`));
const PIECES = [
  ...new Set(SAMPLES.join("").match(/\w+|->|-->|[^\w]/g)),
  "left",
  "with",
  "at",
  "it",
  "everyone",
  "another",
  "kicks",
  "takes",
];

/** A story is either refused at a place in its text, or a scene that the scene reader leaves as it is. */
async function check(text) {
  const lineCount = text.split(/\r\n|[\n\r\u2028\u2029]/).length;
  const isPlaced = ({ line, column }) => line >= 1 && line <= lineCount && column >= 1;
  const read = await readStory(text).catch((error) => {
    assert.ok(error instanceof StkError && (isPlaced(error) || /binary/.test(error.message)), error.stack);
  });
  if (!read) return;
  assert.ok(read.warnings.every(isPlaced));
  assert.equal(read.lines.length, read.value.script.length);
  assert.deepEqual(await readScene(read.value), { value: read.value, warnings: [] });
}

const piece = fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 5 }, {
  arbitrary: fc.string({ unit: "binary", maxLength: 2 }),
  weight: 1,
});

Deno.test("fuzz: a mangled story or diagram", () => {
  const edits = fc.array(fc.tuple(fc.nat(1500), fc.constantFrom(0, 1, 4, 30), piece), {
    minLength: 1,
    maxLength: 4,
  });
  const splice = (text, [place, cut, added]) =>
    text.slice(0, place % text.length) + added + text.slice(place % text.length + cut);
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      edits,
      (sample, list) => check(list.reduce(splice, sample)),
    ),
    { seed: 15, numRuns: 300 * RUNS },
  );
});

Deno.test("fuzz: any words after any verb", () => {
  const verb = fc.constantFrom(
    ...cheatSheet().verbs.map((phrase) => phrase.split(" ")[0]),
    "kicks",
    "waves",
    "says",
    "(",
    "->",
  );
  const words = fc.array(
    fc.oneof(piece, fc.constantFrom("to", "Bob", "DB", "the", "key", "on", '"x"', "and")),
    { maxLength: 6 },
  );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom("Ada", "DB", "Ada and Bob", "Bob gives a key to Ada\nAda"),
      verb,
      words,
      (name, verb, words) => check(`cast: Ada, Bob, DB (database)\n${name} ${verb} ${words.join(" ")}`),
    ),
    { seed: 15, numRuns: 600 * RUNS },
  );
});

Deno.test("any story of sound lines plays to its end with no step blocked", () => {
  const verbs = [...cheatSheet().verbs, "-> Bob: hi", ": Hello", "waves at Bob"];
  const names = ["Ada", "Cy", "Eve"];
  const line = fc.tuple(fc.constantFrom(...verbs), fc.nat(2), fc.integer({ min: 1, max: 2 })).map((
    [verb, who, step],
  ) => `${names[who]} ${verb.replace("Bob", names[(who + step) % 3])}`);
  return fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 4, maxLength: 8 }), async (lines) => {
      const { problems } = await play(`cast: Ada, Cy, Eve\n${lines.join("\n")}`);
      // The reader's own warnings are about who is on stage, and a seat may be taken.
      assert.deepEqual(problems.filter((message) => !/^line |so the ground will do/.test(message)), []);
    }),
    { seed: 15, numRuns: 12 * RUNS },
  );
});
