import assert from "node:assert/strict";
import { readScene, readStory } from "../../../src/core.ts";
import { cheatSheet } from "../../../src/story/cheat-sheet.ts";
import { textOf } from "../../support/format-samples.js";
import { objectsOf, outline, refuses, stepsOf, warningsOf } from "./stories.js";

const STORED = textOf("test/fixtures/stored/story-1.story.txt");

Deno.test("the stored story reads whole, and each step knows its line", async () => {
  const { value, warnings, lines } = await readStory(STORED);
  assert.deepEqual([value.title, warnings], ["The spare key", []]);
  assert.deepEqual(value.objects.map(({ id }) => id), [
    "Ada",
    "Old Tom",
    "Safe",
    "Zoë",
    "spare key",
    "desk",
    "door",
  ]);
  assert.deepEqual(value.script.map((step, index) => `${lines[index]} ${outline(step)}`), [
    "5 caption Ada is locked out",
    "6 Ada speak I left it inside, next to the kettle. sad",
    "6 Ada gesture shrug together",
    "8 Old Tom speak Again. think",
    "9 Old Tom speak Wait here. Ada",
    "10 send Old Tom Safe open: 1-2-3-4",
    "11 send Safe Old Tom click dashed",
    "12 Safe speak Change that code! shout",
    "13 Old Tom give spare key Ada",
    "14 Ada mood happy together",
    "16 Zoë enter right new_panel",
    "17 Ada throw spare key Zoë",
    "18 Zoë put_down spare key desk",
    "19 wait 0.5",
    "20 Ada gesture cheer",
    "20 Old Tom gesture cheer together",
    "21 Ada walk_to door run",
    "22 Ada exit left",
  ]);
  assert.deepEqual(await readScene(value), { value, warnings: [] });
});

Deno.test("however it was typed, pasted or saved, a story is the same scene", async () => {
  const { value } = await readStory(STORED);
  const head = (change) => STORED.replace(/^[^:\n]*:?/gm, change);
  const variants = {
    crlf: STORED.replaceAll("\n", "\r\n"),
    cr: STORED.replaceAll("\n", "\r"),
    bom: `\ufeff${STORED}`,
    bytes: new TextEncoder().encode(`\ufeff${STORED}`).buffer,
    utf16: new Uint8Array(Uint16Array.from(`\ufeff${STORED}`, (letter) => letter.charCodeAt()).buffer),
    blank: STORED.replaceAll("\n", "  \n\n"),
    indented: STORED.replace(/^/gm, "\t"),
    ampersand: STORED.replace("& ", "  &"),
    nbsp: STORED.replaceAll(" ", "\u00a0"),
    curly: STORED.replace(/"(.*?)"/g, "“$1”"),
    corner: STORED.replace(/ ?"(.*?)"/g, "「$1」"),
    wide: head((part) => part.replace(":", "：").replace(" (", "（").replace(")", "）").replace(", ", "、")),
    arrows: STORED.replace("-->", "–>").replace(" -> ", "→").replace("---", "—"),
    mermaid: STORED.replaceAll("->", "->>"),
    capitals: STORED.replace("Old Tom gives Ada a key", "OLD  TOM Gives ada A Key").replace(
      "cast:",
      "Cast :",
    ),
    fenced: `\`\`\`stk\n${STORED}\`\`\``,
  };
  for (const [name, text] of Object.entries(variants)) {
    const read = await readStory(text);
    assert.deepEqual([read.value, read.warnings], [value, []], name);
  }
});

Deno.test("directions", async () => {
  const cases = {
    "Ada shakes her head.": "Ada gesture shake_head",
    "Ada (sad)": "Ada mood sad",
    "Ada (sad) waves": "Ada gesture wave|Ada mood sad together",
    "Ada sneaks to Bob sadly": "Ada walk_to Bob sneak sad",
    "Ada waves at Bob, then sits down": "Ada face Bob|Ada gesture wave|Ada sit",
    "Ada turns to the left": "Ada face left",
    "Ada and Bob shake hands": "Ada shake_hands Bob",
    "Ada and Bob are happy": "Ada mood happy|Bob mood happy together",
    "Everyone bows": "Ada gesture bow|Bob gesture bow together",
    "Ada and Bob: Hi": "Ada speak Hi|Bob speak Hi together",
    "Ada picks the cup up and gives it to Bob": "Ada pick_up cup|Ada give cup Bob",
    "Ada gives Bob the key to the shed": "Ada give key to the shed Bob",
    "Ada gives the key to the shed to Bob": "Ada give key to the shed Bob",
    "Ada hands Bob 🍕": "Ada give 🍕 Bob",
    "Ada gives key 'a b' to Bob": "Ada give a b key Bob",
    'Ada gives key "a: b -> c" to Bob': "Ada give a: b -> c key Bob",
    "Ada throws Bob the ball": "Ada throw ball Bob",
    "Ada sits on the floor": "Ada sit",
    "Ada waits 2 seconds": "Ada wait 2",
    "Ada is sad\nAda is happy": "Ada mood sad|wait 1 together|Ada mood happy",
    'Ada thinks "Is "this: it"?"': 'Ada speak Is "this: it"? think',
    "Ada says: a -> b": "Ada speak a -> b",
    "Ada (exits): Bye": "Ada speak Bye|Ada exit",
    "Ada <- Bob: hi": "send Bob Ada hi",
    "Ada -x Bob": "send Ada Bob lost",
    "pause\npause 1,5 s\n#": "wait|wait 1.5|caption ",
  };
  for (const [line, steps] of Object.entries(cases)) {
    assert.equal((await stepsOf(`cast: Ada, Bob\n${line}`)).join("|"), steps, line);
  }
});

Deno.test("all that the cheat sheet shows can be written, and a page's moves are verbs", async () => {
  const { lines, verbs, gestures, moods, characters, props } = cheatSheet();
  await stepsOf(lines.map(({ example }) => example).join("\n"));
  for (const verb of [...verbs, ...gestures]) assert.equal((await stepsOf(`Ada ${verb}`)).length, 1, verb);
  for (const note of [...gestures, ...moods]) await stepsOf(`Ada (${note}): Hi`);
  for (const look of [...characters, ...props]) {
    const { X } = await objectsOf(`cast: X (${look})`);
    assert.equal(X.character ?? X.kind, look);
  }
  const move = { keys: [{ at: 0 }, { at: 1, rotation: -360 }] };
  const library = new Map([["back-flip", () => Promise.resolve(move)]]);
  const { value } = await readStory("Ada does a backflip\nAda (back-flip): Ha", library);
  assert.deepEqual([value.script[0].name, value.script[2].name, value.moves], ["back-flip", "back-flip", {
    "back-flip": move,
  }]);
});

Deno.test("names: the longest known one wins, in any script and letter case", async () => {
  const cases = {
    "cast: Type, Type Jumps\ntype jumps waves": "Type Jumps gesture wave",
    "The night guard waves\nnight guard: Hi": "night guard gesture wave|night guard speak Hi",
    '"Walks: Far" waves\n"Walks: Far": Hi': "Walks: Far gesture wave|Walks: Far speak Hi",
    "A and B cheer\nA gives a key to B\nB gives A the key":
      "A gesture cheer|B gesture cheer together|A give key B|B give key A",
    "cast: Black and Decker\nBlack and Decker waves": "Black and Decker gesture wave",
    "太郎：こんにちは、\n  花子さん\n太郎 walks to 花子": "太郎 speak こんにちは、花子さん|太郎 walk_to 花子",
    "سارة: مرحبا\n\u200fسارة waves": "سارة speak مرحبا|سارة gesture wave",
    "Node 1 -> Node 2: a\nNode 2 -> __proto__: b": "send Node 1 Node 2 a|send Node 2 __proto__ b",
    "Acme Inc.: Hi\nAda walks to Acme Inc.": "Acme Inc. speak Hi|Ada walk_to Acme Inc.",
    "Pause: Hi\npie: Hi": "Pause speak Hi|pie speak Hi",
  };
  for (const [text, steps] of Object.entries(cases)) {
    assert.equal((await stepsOf(text)).join("|"), steps, text);
  }
});

Deno.test("the cast stands in order, and plain figures differ in colour", async () => {
  const objects = await objectsOf(
    "cast: C (rgb(1, 2, 3)), B, A, Own (me.stk), Logo (/logo.svg), Cat (cat, sad)\nA: Hi",
  );
  const { A, B, C, Own, Logo, Cat } = objects;
  const xs = Object.values(objects).map(({ x }) => x);
  assert.deepEqual(xs, xs.toSorted((a, b) => a - b));
  assert.deepEqual([C.color, Own.figure, Logo.src, Cat.mood, Cat.color], [
    "rgb(1, 2, 3)",
    "me.stk",
    "/logo.svg",
    "sad",
    undefined,
  ]);
  assert.equal(new Set([A.color, B.color, undefined]).size, 3);
  const crowd = Object.values(
    await objectsOf(Array.from({ length: 50 }, (_, index) => `P${index}: Hi`).join("\n")),
  );
  assert.equal(new Set(crowd.map(({ color }) => color)).size, 50);
});

Deno.test("things: a kind and a label, the latest of a kind, and stand-ins", async () => {
  const text = `Ada gives key "public" to Bob
Eve picks up key "private"
Eve gives the key to Ada
Bob throws the public key to Eve
Ada gives the token to Bob
Ada picks up a red book and walks to the shop
Bob sits on the bench`;
  const items = (await readStory(text)).value.script.flatMap(({ item }) => item ?? []);
  assert.deepEqual(items, ["public key", "private key", "private key", "public key", "token", "red book"]);
  const objects = await objectsOf(text);
  const looks = (id) =>
    [objects[id].kind, objects[id].label ?? objects[id].text ?? objects[id].color].join(" ");
  assert.deepEqual(["public key", "token", "red book", "shop", "bench"].map(looks), [
    "key public",
    "parcel token",
    "book red",
    "sign shop",
    "chair bench",
  ]);
  assert.deepEqual([objects.Ada.holding, objects.Eve.holding], ["public key", undefined]);
});

Deno.test("what is doubtful plays, with a warning at its place", async () => {
  const cases = {
    "Ada (hapy): Hi": /^line 1, column 6: "hapy" is no mood or gesture.*did you mean "happy"/,
    "Alice: Hi\nAlcie: Hi": /^line 2, column 1: "Alcie" is taken as someone new; did you mean "Alice"/,
    "cast: Ada\nBob: Hi": /^line 2, column 1: "Bob" is not in the cast/,
    "cast: Ada (robto)": /^line 1, column 12: .*did you mean "robot"/,
    "Ada waves: Hi": /^line 1, column 5: .*holds a verb; did you mean "Ada \(waves\):"/,
    "Ada waves goodbye": /^line 1, column 11: "goodbye" cannot be shown/,
    "Ada: Hi\ntitle: Late": /^line 2, column 1: .*after the first step/,
    "Ada: Hi\n   Bob: Yo\nBob: Ho": /^line 2, column 4: this is indented/,
    "Ada (to Bbo): Hi\nBob: Ho": /^line 1, column 9: nobody is called "Bbo"; did you mean "Bob"/,
    "Ada gives the token to Bob\nBob throws the tokne": /^line 2, column 16: .*did you mean "token"/,
    "cast: DB (database)\nDB waves": /^line 2, column 1: "DB" is a prop/,
    "Ada exits\nAda: Hi": /^line 2, column 1: "Ada" is not on stage here, and so enters first/,
    "& Ada waves": /^line 1, column 3: there is no line above/,
  };
  for (const [text, pattern] of Object.entries(cases)) {
    const warnings = await warningsOf(text);
    assert.equal(warnings.length, 1, `${text}: ${warnings}`);
    assert.match(warnings[0], pattern);
  }
  assert.match((await warningsOf(Uint8Array.of(0x5a, 0x6f, 0xeb, 0x3a, 0x48)))[0], /not UTF-8/);
  assert.equal((await warningsOf("Ada (x): Hi\n".repeat(150))).at(-1), "and 50 more warnings");
});

Deno.test("what cannot be read is refused, with its place and what was likely meant", async () => {
  const cases = {
    "Ada: Hi\n\nAda wavs": /^line 3, column 5: .*did you mean "waves"/,
    "  Old Tom wlaks to the door": /^line 1, column 11: .*did you mean "walks"/,
    "Ada: Hi\nAda slowly waves": /^line 2, column 5: "slowly" is no verb/,
    "Ada jumped": /did you mean "jumps"/,
    "Ada: Hi\nAda hugs Bob": /"hugs" is no verb .*; start the line with "# " for a caption/,
    "Ada: Hi\nAda says hello": /"says" needs its words in quotes/,
    "Ada is hapy": /^line 1, column 8: .*did you mean "happy"/,
    "#Later": /did you mean "# Later"/,
    "puase 2": /did you mean "pause 2"/,
    "pause -1": /^line 1, column 7: expected seconds/,
    "Once upon a time": /^line 1, column 1: this line cannot be read/,
    "Ada walks to": /^line 1, column 11: a name is missing/,
    "Ada gives the key": /needs more words/,
    "Ada picks up it": /no thing has been named/,
    "Ada: Hi\nShe waves": /write the name/,
    "Bob: Hi\nAda picks up Bob": /"Bob" cannot be carried/,
    "Ada ->: Hi": /a name on each side/,
    'Ada says "Hi': /^line 1, column 10: this quote is not closed/,
    "Ada (sad: Hi": /^line 1, column 5: this bracket has no partner/,
    "Ada: Hi\n\x1b[31mBob\x1b[0m: Hi": /^line 2, .*colour codes/,
    "Ada:": /no words/,
    "// nothing": /the story is empty/,
    '{ "objects": [] }': /this is JSON/,
    "<!doctype html>\n<title>404: not found</title>": /HTML page/,
    "\x89PNG\r\n\x1a\n\0\0": /binary/,
  };
  for (const [text, pattern] of Object.entries(cases)) await refuses(text, pattern);
  await refuses({}, /expected a story's text or bytes/);
});

Deno.test("the limits", async () => {
  assert.equal((await stepsOf("A: x\n".repeat(5000))).length, 5000);
  await refuses("A: x\n".repeat(5001), /^line 5001, .*5000 steps/);
  await refuses(`sequenceDiagram\n${"A->>B: x\n".repeat(5001)}`, /^line 5002, .*5000 steps/);
  await refuses(
    Array.from({ length: 51 }, (_, index) => `P${index}: Hi`).join("\n"),
    /^line 51, .*50 in the cast/,
  );
  await refuses("/".repeat(1024 * 1024 + 1), /1 MB/);
  await refuses(`A: ${"x".repeat(2001)}`, /^line 1, .*2000 characters/);
  await refuses(`${"x".repeat(201)}: Hi`, /^line 1, .*200 characters/);
});

Deno.test("everyday words for faces, seats and things mean what they say", async () => {
  const cases = {
    "Ada smiles.": ["Ada mood happy"],
    "Ada glares at Bob": ["Ada face Bob", "Ada mood angry"],
    "Ada (nervous): Hi": ["Ada speak Hi scared"],
    "Ada takes a seat": ["Ada sit"],
    "Ada goes to sleep": ["Ada gesture sleep"],
  };
  for (const [text, steps] of Object.entries(cases)) assert.deepEqual(await stepsOf(text), steps);
  const library = new Map([["yawn", () => Promise.resolve({ keys: [{ at: 0 }, { at: 1, rotation: -10 }] })]]);
  assert.deepEqual(await stepsOf("Ada yawns", library), ["Ada gesture yawn"]);
  const { kind, label } = (await objectsOf("Ada hands Bob a cup of tea"))["cup of tea"];
  assert.deepEqual([kind, label], ["cup", "cup of tea"]);
});

Deno.test("dialogue as a post has it reads as the plain lines do", async () => {
  const cases = {
    "**Al:** Hi **you**\n**Bo** (sad): No": "Al: Hi **you**\nBo (sad): No",
    "- Al: Hi\n* **Bo**: No\n• Al waves": "Al: Hi\nBo: No\nAl waves",
    "Al (laughing): Hi\nBo (waving, shaking her head): No\nAl (shrugging)":
      "Al (laughs): Hi\nBo (waves, shakes head): No\nAl (shrugs)",
    "Al: Hi\nBo: No\nBoth laugh": "Al: Hi\nBo: No\nAl and Bo laugh",
  };
  for (const [typed, clean] of Object.entries(cases)) {
    assert.deepEqual(await readStory(typed), await readStory(clean));
  }
  await refuses("Al: Hi\n- **Al** wavs", /^line 2, column 10: .*did you mean "waves"/);
});
