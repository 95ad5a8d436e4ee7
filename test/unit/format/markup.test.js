import * as fc from "fast-check";
import assert from "node:assert/strict";
import { parseFragment } from "parse5";
import { createRun } from "../../../src/core/create-run.ts";
import { readMarkup, readScene } from "../../../src/core/scenes.ts";
import { writeMarkup } from "../../../src/core/write-markup.ts";
import { StkError } from "../../../src/format/problem.ts";
import { anyScene, jsonOf, refusal, SEEDED } from "../../support/format-samples.js";
import { asNode, stageNode } from "../../support/markup-tree.js";

const read = (children) => readMarkup(stageNode(children));
const messages = ({ warnings }) => warnings.map(({ message }) => message);

async function readBack(markup) {
  const { childNodes: [stage, ...rest] } = parseFragment(markup);
  assert.deepEqual(rest, [], "nothing escapes the stage");
  const { alt: title, ...own } = Object.fromEntries(stage.attrs.map(({ name, value }) => [name, value]));
  const { value } = await readMarkup(asNode(stage));
  return (await readScene({ ...value, ...own, ...title !== undefined && { title } })).value;
}

Deno.test("markup says what JSON says", async () => {
  const { value, warnings } = await read(`
    <p><stk-rig name="ada" x="-5" src="a.stk" facing="left" class="hero" data-v-1>
      <!-- a framework's marker -->
      <stk-action type="walk-to" x="9" at="1.5"></stk-action>
      <stk-action type="speak" overlap>
        Two   <em>lines</em><br>here
      </stk-action>
      <stk-action type="pose" left-hand="1 -2"></stk-action>
      <stk-action type="gesture" name="shake-head"></stk-action>
      <stk-action type="signal" name="a-b" detail='{"n":[1]}'></stk-action>
    </stk-rig></p>
    <stk-prop kind="sign" scale="1 2" frozen="false">Exit</stk-prop>
    <stk-terrain points="0 0, 9 0, 9 -9" one-way></stk-terrain>
    <stk-area name="door" scale="2"></stk-area>
    <stk-rule when="stay-in-area" source="*" target="door" seconds="2" once>
      <stk-action actor="ada" type="recover"></stk-action>
    </stk-rule>
    <img slot="poster"><stk-controls></stk-controls>`);
  assert.deepEqual(warnings, []);
  assert.deepEqual(value.objects, [
    {
      id: "ada",
      type: "actor",
      x: -5,
      y: 0,
      figure: "a.stk",
      facing: "left",
      actions: [
        { type: "walk_to", x: 9, at: 1.5 },
        { type: "speak", overlap: true, text: "Two lines\nhere" },
        { type: "pose", left_hand: { x: 1, y: -2 } },
        { type: "gesture", name: "shake_head" },
        { type: "signal", name: "a-b", detail: { n: [1] } },
      ],
    },
    {
      id: "prop-1",
      type: "prop",
      x: 0,
      y: -760,
      kind: "sign",
      scale: { x: 1, y: 2 },
      frozen: false,
      text: "Exit",
    },
    {
      id: "terrain-1",
      type: "terrain",
      x: 0,
      y: 0,
      one_way: true,
      points: [{ x: 0, y: 0 }, { x: 9, y: 0 }, { x: 9, y: -9 }],
    },
    { id: "door", type: "area", x: 0, y: 0, scale: 2 },
  ]);
  assert.deepEqual(value.rules, [{
    id: "rule-1",
    trigger: { type: "stay_in_area", target: "door", params: { seconds: 2, once: true } },
    actions: [{ actor: "ada", type: "recover" }],
  }]);
});

Deno.test("a JSON script gives a scene or a figure, and tags add to it", async () => {
  const figure = JSON.stringify(jsonOf("test/fixtures/stored/figure-1.5.stk"));
  const rig = `<stk-rig><script type="application/json">${figure}</script></stk-rig>`;
  const { value } = await read(
    `<script type="application/json">{"objects": [{"id": "a", "type": "area"},]} // lenient</script>${rig}${rig}`,
  );
  assert.deepEqual(value.objects.map(({ id, figure }) => [id, figure]), [
    ["a", undefined],
    ["actor-1", "figure-1"],
    ["actor-2", "figure-1"],
  ]);
  assert.deepEqual(Object.keys(value.figures), ["figure-1"]);
});

Deno.test("a rig's own figure does not take the place of one in the stage's script", async () => {
  const script = (data) => `<script type="application/json">${JSON.stringify(data)}</script>`;
  const figure = (torso_length) => ({ version: "1.5", proportions: { torso_length }, body_parts: {} });
  const { value: { objects, figures } } = await read(
    script({ figures: { "figure-1": figure(100) } }) +
      `<stk-rig src="figure-1"></stk-rig><stk-rig>${script(figure(200))}</stk-rig>`,
  );
  assert.deepEqual(objects.map((actor) => figures[actor.figure].proportions.torso_length), [100, 200]);
});

Deno.test("errors name the tag and the attribute", async () => {
  for (
    const [children, path, cause] of [
      [
        `<stk-rig name="ada"><stk-action type="recover"></stk-action><stk-action type="walk_to" x="far">`,
        `<stk-action> 2 of <stk-rig name="ada">, attribute x`,
        /finite number, found "far"/,
      ],
      [`<stk-area></stk-area><stk-area width="-1">`, "<stk-area> 2, attribute width", /at least 0/],
      [`<stk-rule when="enterd_area">`, "<stk-rule> 1, attribute when", /did you mean "entered_area"/i],
      [`<stk-rule when="timer" seconds="soon">`, "<stk-rule> 1, attribute seconds", /"soon"/],
      [
        `<stk-rig><stk-action type="pose" left-hand="1 x">`,
        "<stk-action> 1 of <stk-rig> 1, attribute left-hand",
        /"x"/,
      ],
      [
        `<stk-rig name="a"></stk-rig><stk-area name="a">`,
        `<stk-area name="a">, attribute name`,
        /<stk-rig name="a"> has it/,
      ],
      [
        `<script type="application/json">{\n"objects": [}</script>`,
        "<script> of <stk-stage>",
        /line 2, column 13/,
      ],
      [
        `<stk-rig><script type="application/json">[]</script>`,
        "the figure of <stk-rig> 1",
        /expected an object/,
      ],
    ]
  ) await refusal(read(children), cause, { path });
});

Deno.test("slips are warned of, and the rest is kept", async () => {
  const selfClosed = await read(
    `<stk-rig name="a"/><stk-rig name="b"><stk-action type="recover"/><stk-action type="jump"/>`,
  );
  assert.deepEqual(selfClosed.value.objects.map(({ actions }) => actions?.length), [undefined, 2]);
  assert.equal(messages(selfClosed).filter((message) => /no self-closing tags/.test(message)).length, 2);

  for (
    const [children, warning] of [
      [`<stk-rig colr="red">`, /^<stk-rig> 1, attribute colr: .*did you mean "color"/i],
      [`<stk-rule when="clicked" source="nobody">`, /^<stk-rule> 1, attribute source: .*"nobody"/],
      [`<stk-actor></stk-actor>`, /<stk-actor> is no tag of a scene/],
      [`<stk-rig><stk-porp></stk-porp></stk-rig>`, /^<stk-porp> 1: .*did you mean "stk-prop"/],
      [`<stk-action type="recover">`, /put it in a <stk-rig>, a <stk-rule> or a <stk-script>/],
      [`<stk-rig><stk-action type="signal" name="s" detail="{a">`, /detail is not JSON/],
    ]
  ) assert.match(messages(await read(children)).join("\n"), warning);
});

Deno.test("written markup reads back as the same scene", () =>
  fc.assert(
    fc.asyncProperty(anyScene, async (input) => {
      const { value: scene } = await readScene(input);
      const back = await readBack(writeMarkup(scene));
      // An empty list and an absent one are the same to a run.
      const tidy = (value) =>
        JSON.parse(JSON.stringify(value, (key, inner) =>
          /^(actions|rules|params)$/.test(key) && !Object.keys(inner).length ? undefined : inner));
      assert.deepEqual(tidy(back), tidy(scene));
    }),
    SEEDED,
  ));

Deno.test("any text survives being written, and stays text", () => {
  const nasty = fc.constantFrom(
    "</script>",
    "<!--",
    "<img src=x>",
    '"',
    "&amp;",
    "\n\n",
    "\r",
    " ",
    "\u00a0",
    "\0",
    "\x85",
    "\ud800",
    "{{a}}",
    "*",
    "$&",
    "a",
    "😀",
  );
  const anyText = fc.array(fc.oneof(nasty, fc.string({ unit: "binary", maxLength: 2 })), { maxLength: 5 })
    .map((pieces) => pieces.join(""));
  return fc.assert(
    fc.asyncProperty(anyText, fc.boolean(), async (text, hasOddKey) => {
      const actions = [{ type: "speak", text }, { type: "signal", name: "s", detail: { [text]: text } }];
      const actor = {
        id: `a${text}a`,
        type: "actor",
        say: text,
        actions,
        ...hasOddKey && { [`on${text}click`]: text },
      };
      const { value: scene } = await readScene({ title: text, objects: [actor] });
      const markup = writeMarkup(scene);
      assert.doesNotMatch(markup, /\n\s*\n/, "a blank line would end the block in Markdown");
      assert.deepEqual(await readBack(markup), scene);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

Deno.test("a copied scene plays hash for hash", async () => {
  for (const name of ["door", "tumble"]) {
    const { value: scene } = await readScene(jsonOf(`test/fixtures/scenes/${name}.scene.json`));
    const markup = writeMarkup(scene);
    assert.doesNotMatch(markup, /<script/);
    const runs = [await createRun(scene), await createRun(await readBack(markup))];
    for (let second = 0; second < 8; second++) {
      for (const run of runs) run.step(60);
      assert.equal(runs[1].snapshot().hash, runs[0].snapshot().hash);
    }
  }
});

Deno.test("any markup gives a scene or a located error", () => {
  const tags = [
    "stk-rig",
    "stk-action",
    "stk-rule",
    "stk-area",
    "stk-prop",
    "stk-terrain",
    "stk-x",
    "p",
    "br",
    "script",
  ];
  const names = [
    "name",
    "type",
    "x",
    "when",
    "source",
    "points",
    "scale",
    "detail",
    "src",
    "actions",
    "figure",
    "left-hand",
    "left_hand",
    "seconds",
    "__proto__",
    "constructor",
    "text",
    "params",
  ];
  const values = [
    "",
    "a",
    "1",
    "1 2",
    "1e999",
    "speak",
    "signal",
    "timer",
    "application/json",
    "{",
    "[1]",
    "__proto__",
  ];
  const attribute = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...values)).map(([name, value]) =>
    ` ${name}='${value}'`
  );
  const piece = fc.oneof(
    fc.tuple(fc.constantFrom(...tags), fc.array(attribute, { maxLength: 3 })).map(([tag, list]) =>
      `<${tag}${list.join("")}>`
    ),
    fc.constantFrom(...tags).map((tag) => `</${tag}>`),
    fc.jsonValue({ maxDepth: 2 }).chain((value) =>
      fc.constantFrom(value, { objects: value }, { rules: value }, { figures: value })
    )
      .map((value) => `<script type="application/json">${JSON.stringify(value)}</script>`),
    fc.string({ maxLength: 4 }),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const result = await read(pieces.join("")).catch((error) => error);
      if (!(result instanceof Error)) {
        return void assert.deepEqual((await readScene(result.value)).value, result.value);
      }
      assert.ok(result instanceof StkError, result);
      assert.match(result.path, /<stk-/, result.message);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

Deno.test("markup lists its first 100 warnings and counts the rest", async () => {
  const listed = messages(await read("<stk-rgi></stk-rgi>".repeat(130)));
  assert.deepEqual([listed.length, listed.at(-1)], [101, "and 30 more warnings"]);
});

Deno.test("a prop's `type` is taken as its kind", async () => {
  const { value, warnings } = await read(
    `<stk-prop type="ball"></stk-prop><stk-prop type="ball" kind="sign"></stk-prop><stk-prop></stk-prop>`,
  );
  assert.deepEqual(value.objects.map(({ kind }) => kind), ["ball", "sign", undefined]);
  assert.deepEqual(warnings, []);
});
