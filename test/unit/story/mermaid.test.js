import assert from "node:assert/strict";
import { readStory } from "../../../src/core.ts";
import { textOf } from "../../support/format-samples.js";
import { objectsOf, refuses, stepsOf, warningsOf } from "./stories.js";

const STORED = textOf("test/fixtures/stored/diagram-1.mmd");
const diagram = (body) => `sequenceDiagram\n${body}`;

Deno.test("the stored diagram reads whole", async () => {
  const { value } = await readStory(STORED);
  assert.equal(value.title, "Lending a book");
  assert.deepEqual(value.objects.map(({ id, label, kind, visible }) => [id, label, kind, visible]), [
    ["R", "Keen\nreader", undefined, undefined],
    ["Desk", "Front desk", "browser", undefined],
    ["Index", "Card index", "database", undefined],
    ["P", "Porter", undefined, false],
  ]);
  assert.deepEqual(await stepsOf(STORED), [
    'send R Desk Is "Dune" in? 10',
    "caption Repeat: Each drawer",
    "send Desk Index look 15",
    "send Index Desk not here dashed 20",
    "caption Either: on the shelf",
    "P enter",
    "send Desk P fetch it",
    "send P R here you are dashed",
    "P exit",
    "caption Otherwise",
    "send Desk R sorry lost",
    "caption Optional: a fine is due",
    "send Desk R haggle",
    "caption In parallel: stamp it",
    "send Desk Desk thump",
    "caption Meanwhile: note it",
    "send Desk Index one out dashed",
    "caption Critical: lock the drawer",
    "send Desk Index lock",
    "caption In case: it sticks",
    "send Index Desk squeak dashed",
    "caption Stop: closing time",
    "caption The lights go out",
    "caption ",
    "send Desk R See the rules dashed together",
  ]);
  assert.deepEqual((await readStory(`\ufeff${STORED.replaceAll("\n", "\r\n")}`)).value, value);
});

Deno.test("every arrow, with and without spaces, activations and central connections", async () => {
  const arrows = {
    "A B hi": String.raw`-> ->> <<->> -) -|\ -|/ -\\ -//`,
    "A B hi dashed": String.raw`--> -->> <<-->> --) --|\ --|/ --\\ --//`,
    "A B hi lost": "-x --x",
    "B A hi": String.raw`/|- \|- //- \\-`,
    "B A hi dashed": String.raw`/|-- \|-- //-- \\--`,
  };
  for (const [meaning, list] of Object.entries(arrows)) {
    for (const arrow of list.split(" ")) {
      for (const line of [`A${arrow}B:hi`, `A ${arrow}+ B : hi`, `A()${arrow}()B: hi`]) {
        assert.deepEqual(await stepsOf(diagram(line)), [`send ${meaning}`], line);
      }
    }
  }
});

Deno.test("names and words are as Mermaid has them", async () => {
  const cases = {
    "web-xml->>my app: a->>b: c": "send web-xml my app a->>b: c",
    "a->>A: hi": "send a A hi",
    "Loop->>Note: hi\nNote ->> End: ho": "send Loop Note hi|send Note End ho",
    "loop A->>B again\nend": "caption Repeat: A->>B again",
    "A->>B: #9829; #infin; #35;1#59; <b>x</b> #nope;": "send A B ♥ ∞ #1; <b>x</b> #nope;",
    "A->>B:wrap: one<br>two": "send A B one\ntwo",
    "opt(rarely)\nend": "caption Optional: (rarely)",
    "A->>B:": "send A B",
    "autonumber 1.5 .25\nA->>B: a\nA->>B: b": "send A B a 1.5|send A B b 1.75",
    "NOTE OVER A, B: both": "caption both",
    "create participant Q@{ type: queue }\nA->>Q: x\ndestroy Q\nA-xQ: y":
      "show Q|send A Q x|send A Q y lost|hide Q",
  };
  for (const [body, steps] of Object.entries(cases)) {
    assert.equal((await stepsOf(diagram(body))).join("|"), steps, body);
  }
  assert.deepEqual(await stepsOf("sequenceDiagram; A->>B: x;"), ["send A B x"]);
  assert.equal((await readStory(diagram("title Mine\nA->>B: x"))).value.title, "Mine");
  assert.deepEqual(
    Object.keys(await objectsOf(diagram("participant B %% last\nA->>B: x\nparticipant A as Z"))),
    ["B", "A"],
  );
});

Deno.test("a line beyond Mermaid warns and is skipped, and another kind of diagram is refused by name", async () => {
  assert.deepEqual(await warningsOf(diagram("  particpant A\nA->>B: x\nend\nloop")), [
    'line 2, column 3: "particpant A" is not Mermaid that the kit knows, and is skipped; did you mean "participant"?',
    'line 4, column 1: "end" is not Mermaid that the kit knows, and is skipped',
    'line 5, column 1: this "loop" has no "end"',
  ]);
  for (
    const start of [
      "flowchart LR",
      "graph TD;",
      "classDiagram",
      "stateDiagram-v2",
      "pie title Pets",
      "gitGraph:",
      "xychart-beta",
    ]
  ) {
    await refuses(
      `%% mine\n${start}\n  A --> B`,
      RegExp(`^line 2, .*Mermaid "${/^[\w-]+/.exec(start)}" diagram`),
    );
  }
});
