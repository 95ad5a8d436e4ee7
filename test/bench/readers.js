// Measures how the readers' time and memory grow with the input, from an eighth of a limit up to the limit.
// Run it on an idle machine: deno run -A test/bench/readers.js [WORD], where WORD picks inputs by name.
//
// Each reading has a process of its own. Time is that process's CPU time for the reading, and memory is how
// far the reading raised its peak resident size (on Linux only). It fails if either grows faster than size.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { MAX_LINK_LENGTH, readShareLink } from "../../demo/scripts/share-link.ts";
import { readStory } from "../../src/core/read-story.ts";
import { readMarkup, readScene } from "../../src/core/scenes.ts";
import * as limits from "../../src/format/limits.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { fragmentOf } from "../support/share-links.js";

const { MAX_ACTIONS, MAX_FIGURE_BYTES, MAX_OBJECTS, MAX_POINTS, MAX_RULES, MAX_SCENE_BYTES, MEGABYTE } =
  limits;
const SHARES = [1 / 8, 1 / 2, 1];
/** Eight times the input may cost this many times as much. Quadratic growth would give 64. */
const MOST_GROWTH = 16;
/** Below these, a figure is mostly noise. */
const FLOORS = { milliseconds: 20, megabytes: 8 };

const many = (count, make) => Array.from({ length: Math.floor(count) }, (_, index) => make(index));
const points = (count) => many(count, (index) => ({ x: index % 997 + 0.25, y: index % 89 - 0.5 }));
const figure = (shapes, more) =>
  JSON.stringify({ version: "1.5", body_parts: { torso: { shapes } }, ...more });
const keys = (count) => Object.fromEntries(many(count, (index) => [`key_${index}`, 1]));

/** `target` is the start of the ids that the rules name. */
function crowd(share, target = "actor") {
  const actions = many(MAX_ACTIONS / MAX_OBJECTS - 1, (x) => ({ type: "walk_to", x }));
  return JSON.stringify({
    objects: many(MAX_OBJECTS * share, (x) => ({ id: `actor${x}`, type: "actor", x, actions })),
    rules: many(MAX_RULES * share, (index) => ({
      trigger: { type: "clicked", source: target + index },
      actions: [{ type: "speak", text: "Hello" }],
    })),
  });
}

const monologue = (share) =>
  JSON.stringify({
    objects: [{
      type: "actor",
      actions: many(MAX_SCENE_BYTES * share / 2040, () => ({ type: "speak", text: "word ".repeat(400) })),
    }],
  });
/** Text that does not compress, so that its link is nearly as long as a link may be. */
const noise = (share) =>
  createHash("shake256", { outputLength: Math.ceil(MAX_LINK_LENGTH * share * 0.73) }).digest("base64");

const text = (textContent) => ({ nodeType: 3, childNodes: [], textContent });
const tag = (localName, attributes, childNodes = []) => ({
  nodeType: 1,
  localName,
  attributes: Object.entries(attributes).map(([name, value]) => ({ name, value })),
  childNodes,
  textContent: "",
});
const stage = (children) => tag("stk-stage", {}, children);
const speech = () => tag("stk-action", { type: "speak" }, [text("Hello there")]);

/** As many lines as a story may have steps, with the largest cast. */
const story = (line, start = "") => (share) =>
  start +
  many(limits.MAX_STORY_STEPS * share, (index) => line(`P${index % 50}`, `P${(index * 7 + 1) % 50}`, index))
    .join("\n");
/** One piece, repeated to fill a story's file. */
const filled = (start, piece) => (share) =>
  start + piece.repeat((limits.MAX_STORY_BYTES - 99) * share / piece.length);

/** Each gives the input for a share of its limit. `refused` ones must end in an error. */
const INPUTS = {
  "figure, one long shape": [readFigure, (share) => figure([{ points: points(MAX_POINTS * share) }])],
  "figure, many shapes": [
    readFigure,
    (share) => figure(many(MAX_POINTS * share / 2, () => ({ points: points(2) }))),
  ],
  "figure, with a comment": [
    readFigure,
    (share) => `// Mine\n${figure([{ points: points(MAX_POINTS * share) }])}`,
  ],
  "figure, unknown keys": [readFigure, (share) => figure([], keys(MAX_FIGURE_BYTES * share / 16))],
  "figure, refused at its end": [
    readFigure,
    (share) => figure([{ points: points(MAX_POINTS * share) }]).slice(0, -1),
  ],
  "scene, objects, rules and actions": [readScene, crowd],
  "scene, every id misspelt": [readScene, (share) => crowd(share, "actro")],
  "scene, 16 MB of speech": [readScene, monologue],
  "markup, rigs and actions": [
    readMarkup,
    (share) =>
      stage(many(MAX_OBJECTS * share, () => tag("stk-rig", {}, many(MAX_ACTIONS / MAX_OBJECTS, speech)))),
  ],
  "markup, points as text": [
    readMarkup,
    (share) =>
      stage([
        tag("stk-terrain", { points: points(MAX_POINTS * share).map(({ x, y }) => `${x} ${y}`).join() }),
      ]),
  ],
  "markup, a figure in each rig": [readMarkup, (share) =>
    stage(many(MAX_OBJECTS * share, (index) => ({
      ...tag("stk-rig", {}),
      assignedFigure: figure([{ points: points(MAX_POINTS / MAX_OBJECTS), width: index + 1 }]),
    })))],
  "story, 1 MB of speech": [readStory, story((name) => `${name} (happy): ${"word ".repeat(38)}`)],
  "story, a new thing in each line": [
    readStory,
    story((name, other, index) => `${name} gives token "${index % 4900}" to ${other}`),
  ],
  "story, long directions": [readStory, story((name) => `${name} waves ${"big wave ".repeat(20)}`)],
  "story, every note misspelt": [readStory, story((name) => `${name} (hapy, wavs): Hi`)],
  "story, a Mermaid diagram": [
    readStory,
    story((name, other) => `${name}->>${other}: ${"a #35; ".repeat(25)}`, "sequenceDiagram\n"),
  ],
  "story, lines that are not Mermaid": [readStory, filled("sequenceDiagram\nA->>B: x\n", "x;")],
  "story, refused: one line of brackets": [readStory, filled("A", ' (() "')],
  "story, refused: one line of spaces": [readStory, (share) => `${filled("A says", " ")(share)}x`],
  "story, refused: one speech on many lines": [readStory, filled("A: x\n", " & x\n")],
  "story, refused: a cast without end": [readStory, (share) => `${filled("cast: ", "A,")(share)}"`],
  "share link, objects, rules and actions": [readShareLink, (share) => fragmentOf(crowd(share))],
  "share link, 16 MB of speech": [readShareLink, (share) => fragmentOf(monologue(share))],
  "share link, a million characters": [
    readShareLink,
    (share) => fragmentOf(JSON.stringify({ objects: [], notes: noise(share) })),
  ],
};

function residentMegabytes(field) {
  if (process.platform !== "linux") return NaN;
  return readFileSync("/proc/self/status", "utf8").match(`${field}:\\s*(\\d+)`)[1] * 1024 / MEGABYTE;
}

async function measure(name, share) {
  const [read, make] = INPUTS[name];
  const outcomeOf = (input) => read(input).then(() => "", ({ message }) => message);
  // Loads the lazy modules.
  await outcomeOf(make(0.001));
  const input = make(share);
  gc();
  if (process.platform === "linux") writeFileSync("/proc/self/clear_refs", "5");
  const [resident, before] = [residentMegabytes("VmRSS"), process.cpuUsage()];
  const refusal = await outcomeOf(input);
  const { user, system } = process.cpuUsage(before);
  if (!!refusal !== name.includes("refused")) throw new Error(`${name}: ${refusal || "was accepted"}`);
  return { milliseconds: (user + system) / 1000, megabytes: residentMegabytes("VmHWM") - resident };
}

function measureApart(name, share) {
  const command = [
    "run",
    "-A",
    "--v8-flags=--expose-gc,--single-threaded",
    import.meta.filename,
    name,
    share,
  ];
  return JSON.parse(execFileSync(Deno.execPath(), command.map(String), { encoding: "utf8" }));
}

const [word = "", share] = Deno.args;
if (share) console.log(JSON.stringify(await measure(word, Number(share))));
else {
  const rows = {};
  for (const name of Object.keys(INPUTS).filter((name) => name.includes(word))) {
    const results = SHARES.map((share) => measureApart(name, share));
    rows[name] = {};
    for (const [unit, floor] of Object.entries(FLOORS)) {
      const values = results.map((result) => result[unit] ?? NaN);
      rows[name][`${unit} at ⅛, ½, all`] = values.map(Math.round).join(", ");
      if (!(values.at(-1) > MOST_GROWTH * Math.max(values[0], floor))) continue;
      console.error(`${name}: its ${unit} grow faster than its size.`);
      process.exitCode = 1;
    }
  }
  console.table(rows);
}
