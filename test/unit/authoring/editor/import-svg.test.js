import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { addDrawing } from "../../../../src/authoring/editor/part-actions.ts";
import { importSvg } from "../../../../src/authoring/editor/svg/import-svg.ts";
import { StkError } from "../../../../src/format/problem.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { boxAround } from "../../../../src/math/box.ts";
import { writeFigure } from "../../../../src/rig/write-figure.ts";
import { assertClose, filesIn, SEEDED, textOf } from "../../../support/format-samples.js";
import { pairs, sitDown } from "./hand.js";

const sample = (name) => textOf(`test/fixtures/svg/${name}.svg`);
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">${body}</svg>`;
const SQUARE = `<rect width="10" height="10"/>`;
const edges = ({ points }) => Object.values(boxAround(points));
const looks = ({ closed, color, fill, width }) => [closed, color, fill, width];
const refuses = (file, message) => assert.throws(() => importSvg(file), { name: "StkError", message });

/** Whether a canvas would fill a point: its rule is the non-zero one. */
function fills({ points }, x, y) {
  return 0 !== points.reduce((winding, to, index) => {
    const from = points.at(index - 1);
    const crosses = from.y > y !== to.y > y && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    return winding + (crosses ? Math.sign(to.y - from.y) : 0);
  }, 0);
}

Deno.test("Inkscape: layers, style attributes, clones and linked gradients", () => {
  const { shapes, losses } = importSvg(sample("inkscape-head"));
  assert.deepEqual(shapes.map(looks), [
    [true, "#2b1100", "#ffccaa", 2.11667],
    [true, "#2b1100", undefined, 0],
    [true, "#2b1100", undefined, 0],
    [false, "#2b110080", undefined, 1.5],
    [true, "#d40000", undefined, 0],
  ]);
  const boxes = [[10, 15, 70, 75], [35.5, 36, 40.5, 44], [51.5, 36, 56.5, 44], [34, 56, 58, 62], [
    10,
    10,
    70,
    24,
  ]];
  assertClose(shapes.map(edges), boxes, 0.1);
  assert.deepEqual(losses, ["gradients", "text"]);
});

Deno.test("Figma: a clipped frame, even-odd holes, a mirrored rectangle and opacity", () => {
  const { shapes: [body, ring, badge, belt], losses } = importSvg(sample("figma-torso"));
  assert.deepEqual([body, ring, belt].map(looks), [
    [true, "black", "#4C8DF6", 8],
    [true, "#ffffffcc", undefined, 0],
    [false, "#1E1E1E", undefined, 4],
  ]);
  assert.deepEqual([fills(ring, 38, 81), fills(ring, 61, 81), fills(ring, 20, 81)], [true, false, false]);
  assertClose(edges(badge), [50, 150, 70, 170], 1e-9);
  assert.deepEqual(losses, ["filters", "dashes"]);
});

Deno.test("Illustrator: classes, entities, a switch and a symbol", () => {
  const { shapes, losses } = importSvg(sample("illustrator-leg"));
  assert.deepEqual(shapes.map(looks), [
    [true, "#231F20", "#39B54A", 4],
    [true, "#231F20", "#754C29", 4],
    [false, "#FFFFFF", undefined, 3],
    [true, "#000000", undefined, 0],
  ]);
  assertClose([shapes[1], shapes[3]].map(edges), [[25, 160, 90, 190], [35, 170, 45, 180]], 0.1);
  assert.deepEqual(losses, []);
});

Deno.test("the same drawing comes from a file in any common encoding", () => {
  const text = sample("inkscape-head");
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const files = [
    `\n  ${text}`,
    text.replaceAll("\n", "\r\n"),
    Buffer.from(`\ufeff${text}`),
  ];
  for (const file of [...files, utf16, Buffer.from(utf16).swap16()]) {
    assert.deepEqual(importSvg(file), importSvg(text));
  }
  const { shapes, losses } = importSvg(text);
  const latin1 = Buffer.from(`${text}<!-- é -->`, "latin1");
  assert.deepEqual(importSvg(latin1), { shapes, losses: ["encoding", ...losses] });
});

Deno.test("geometry: every path command, transform and unit", () => {
  const cases = [
    [`<path d="M0 0Q10 20 20 0T40 0"/>`, [0, -10, 40, 10]],
    [`<path d="M0 0C0 8 9 8 9 0S18-8 18 0"/>`, [0, -6, 18, 6]],
    [`<path d="M0 0a10 10 0 1020 0z"/>`, [0, 0, 20, 10]],
    [`<path d="M5 5h10v10zl-9 0v-9z"/>`, [-4, -4, 15, 15]],
    [`<path d="M0 0h10a5 5 0 0 1 0 0v10z"/>`, [0, 0, 10, 10]],
    [`<rect x="25%" y="50%" width="1in" height="3pt"/>`, [50, 50, 146, 54]],
    [`<g transform="translate(5 5), scale(2,3)">${SQUARE}</g>`, [5, 5, 25, 35]],
    [`<g transform="rotate(90 10 10)skewX(45)">${SQUARE}</g>`, [10, 0, 20, 20]],
    [`<svg x="5" width="40" height="20" viewBox="0 0 10 10">${SQUARE}</svg>`, [15, 0, 35, 20]],
  ];
  for (const [body, expected] of cases) {
    assertClose(
      edges(importSvg(svg(body).replace("0 0 200", "-20 -20 200")).shapes[0]),
      expected,
      0.05,
      body,
    );
  }
});

Deno.test("styles: the cascade, inheritance, the ink and a width that scales", () => {
  const sheet = "<style>/* a */ #a{fill:red} rect.b{fill:green} .b{fill:blue} rect{fill:gold}</style>";
  const rects = [
    `id="a" class="b"`,
    `class="c b"`,
    `fill="pink"`,
    `id="a" style="fill: rgb(0%, 100%, 0%); opacity: .2"`,
  ];
  const { shapes } = importSvg(
    svg(sheet + rects.map((more) => `<rect width="1" height="1" ${more}/>`).join("")),
  );
  assert.deepEqual(shapes.map(({ color }) => color), ["red", "green", "gold", "#00ff0033"]);
  const icon =
    `<g fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" transform="scale(3)"><path d="M1 1h0"/></g>`;
  assert.deepEqual(importSvg(svg(icon)).shapes.map(looks), [[false, undefined, undefined, 6]]);
});

Deno.test("what cannot be carried over is named, and the rest is kept", () => {
  const cases = {
    scripts: `<script>alert(1)</script><g onload="alert(1)"/>`,
    images: `<image href="picture.png"/>`,
    links: `<use href="other.svg#a"/>`,
    animation: `<g><animateTransform/></g>`,
    patterns: `<pattern id="p"/><circle r="1" fill="url(#p)"/>`,
    clipping: `<mask id="c"><circle r="1"/></mask><circle r="2" mask="url(#c)"/>`,
    markers: `<path d="M0 0h5" marker-end="url(#m)"/>`,
    transparency: `<circle r="1" fill="currentColor" opacity=".5"/>`,
    styles: `<style>@import "more.css"; ${".a".repeat(20_000)}{fill:red}</style>`,
    damaged: `<path d="M0 0L5"/><circle r="1e99"/>`,
  };
  for (const [loss, body] of Object.entries(cases)) {
    const { shapes, losses } = importSvg(svg(SQUARE + body));
    assert.deepEqual([losses, edges(shapes[0])], [[loss], [0, 0, 10, 10]]);
  }
});

Deno.test("what is off the page is left out, as in a browser, and does not shrink the rest", () => {
  const far = `<rect x="900" y="900" width="50" height="50"/>`;
  const { shapes, losses } = importSvg(svg(`${SQUARE}${far}<rect x="190" y="-5" width="50" height="10"/>`));
  assertClose(shapes.map(edges), [[0, 0, 10, 10], [190, 0, 200, 5]], 0.01);
  assert.deepEqual(losses, []);
  refuses(svg(far), /no paths or shapes on its page/);
  assert.equal(importSvg(`<svg>${SQUARE}${far}</svg>`).shapes.length, 2, "a file with no size has no page");
});

Deno.test("a line stays a line unless a clip cuts it", () => {
  const clip = `<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>`;
  const line = (end) => `<path d="M50 50H${end}" stroke="red" clip-path="url(#c)"/>`;
  assert.deepEqual(importSvg(svg(clip + line(80) + line(120))).shapes.map(looks), [
    [false, "red", undefined, 1],
    [true, "red", undefined, 0],
  ]);
});

Deno.test("a scribble that is too intricate to cut is kept whole, and that is named", () => {
  const points = Array.from({ length: 4000 }, (_, index) => [index * 37 % 199, index * 53 % 97]);
  const { shapes, losses } = importSvg(svg(`<polygon fill-rule="evenodd" points="${points}"/>`));
  assert.deepEqual([shapes[0].points.length, losses], [4000, ["overlaps"]]);
});

Deno.test("a style sheet in another file is named", () => {
  assert.deepEqual(importSvg(`<?xml-stylesheet href="a.css"?>${svg(SQUARE)}`).losses, ["links"]);
});

Deno.test("a file that cannot be used gives its cause, and its place if it has one", () => {
  refuses("", /empty/);
  refuses(`<!doctype html><body>${svg(SQUARE)}`, /not an SVG/);
  refuses(new Uint8Array([0x1f, 0x8b, 8, 0]), /compressed/);
  refuses(svg("\n<g>"), /^line 2, column \d+: this is not well-formed SVG: Missing end tag/);
  refuses(svg("<text>Hi</text>"), /no paths or shapes.*text/);
  refuses(svg(" ".repeat(9e6)), /8 MB/);
});

Deno.test("entity bombs, outside entities, use cycles and use bombs are refused", () => {
  const withEntities = (entities, body) => `<!DOCTYPE svg [${entities}]>${svg(SQUARE + body)}`;
  refuses(withEntities(`<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">`, "<desc>&b;</desc>"), /other entities/);
  refuses(withEntities(`<!ENTITY a SYSTEM "secret.txt">`, "<desc>&a;</desc>"), /another file/);
  refuses(
    withEntities(`<!ENTITY a "${"x".repeat(1e5)}">`, `<desc>${"&a;".repeat(100)}</desc>`),
    /expand beyond/,
  );
  refuses(
    svg(`<g id="a"><use href="#b"/></g>\n<g id="b"><use href="#a"/></g>`),
    /^line 2.*leads back to itself/,
  );
  const levels = Array.from(
    { length: 12 },
    (_, level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(9)}</g>`,
  );
  refuses(svg(`<defs><g id="g0"/>${levels.join("")}</defs><use href="#g12"/>`), /too many elements/);
  for (const depth of [70, 40_000]) refuses(svg("<g>".repeat(depth) + "</g>".repeat(depth)), /nested/);
  refuses(svg("<g/>".repeat(100_000)), /more than 100000 tags/);
  refuses(svg(`<polyline points="${"1,2 3,4 ".repeat(101_000)}"/>`), /more than 200000 points/);
});

Deno.test("selectors, variables and clips that multiply the work are refused at the element where it runs out", () => {
  const painted = (attribute) => `<path ${attribute} d="M0 0h9v9z"/>`.repeat(400);
  const long = "0".repeat(1e5);
  for (
    const body of [
      `<style>${`${".a".repeat(90)}{fill:red}`.repeat(100)}</style>${painted('class="a"')}`,
      `<clipPath id="c"><rect width="${long}" height="1"/></clipPath>${painted('clip-path="url(#c)"')}`,
      `<style>${"g ".repeat(25)}{fill:red} a ${"g ".repeat(20)}{fill:red}</style>${"<g>".repeat(50)}${
        "</g>".repeat(50)
      }`,
      `<style>path{${"--a:b;".repeat(20_000)}}</style>${painted("")}`,
    ]
  ) refuses(svg(body), /^line \d+, column \d+: .*too many elements and styles/);
});

Deno.test("an imported drawing is laid along its bone, lines scaled with it", () => {
  const upright = importSvg(svg(`<path d="M7 0v20" stroke="red" stroke-width="2"/>`)).shapes;
  const { session, shapesOf } = sitDown();
  for (const name of ["left_upper_arm", "right_lower_leg", "head"]) addDrawing(session, name, upright);
  assertClose(pairs(shapesOf("left_upper_arm")[0]), [[0, -313.2], [-180, -313.2]], 0.01);
  assertClose(pairs(shapesOf("right_lower_leg")[0]), [[54.26, 192.5], [108.51, 385]], 0.02);
  assertClose(pairs(shapesOf("head")[0]), [[0, -563.5], [0, -363.5]], 0.01);
  assert.equal(shapesOf("head")[0].width, 20);
});

Deno.test("fuzz: a mangled file is refused with an StkError, or gives a figure that saves and opens cleanly", async () => {
  const texts = filesIn("test/fixtures/svg", ".svg").map(textOf);
  const words = [
    "",
    "0",
    "-1",
    "1e308",
    "1e-320",
    "NaN",
    "50%",
    "none",
    "inherit",
    "url(#eye)",
    "#eye",
    "#layer1",
    "&st9;",
    "<",
    '"',
    "z",
    "a",
    "constructor",
    "__proto__",
    "scale(0)",
    "rgb(1,2)",
  ];
  const anyEdit = fc.tuple(fc.nat(1e6), fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 4 })));
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...texts),
      fc.array(anyEdit, { minLength: 1, maxLength: 5 }),
      async (text, edits) => {
        const tokens = text.split(/(?<=[=:(]"?)(?!")([#\w.-]+)|(\d[\d.]*)/).filter((token) =>
          token !== undefined
        );
        for (const [place, word] of edits) tokens[(place % tokens.length) | (place % 7 ? 1 : 0)] = word;
        let shapes;
        try {
          ({ shapes } = importSvg(tokens.join("")));
        } catch (error) {
          assert.ok(error instanceof StkError, error);
          // Only what is true of the whole file has no place in it.
          return assert.match(error.message, /^line \d+, column \d+: |not an SVG file|no paths or shapes/);
        }
        const { session } = sitDown();
        addDrawing(session, "torso", shapes);
        const { value, warnings } = await readFigure(writeFigure(session.figure));
        assert.deepEqual([value.body_parts.torso.shapes.length, warnings], [shapes.length, []]);
        opened++;
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
  assert.ok(opened > 80, `only ${opened} got past the parser`);
});

Deno.test("fuzz: any path data, and any bytes changed or cut off, give shapes or an StkError", async () => {
  const files = filesIn("test/fixtures/svg", ".svg").map((path) => new TextEncoder().encode(textOf(path)));
  const damaged = fc.tuple(
    fc.constantFrom(...files),
    fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }),
    fc.option(fc.nat(1500)),
  )
    .map(([file, changes, end]) => {
      const bytes = file.slice(0, end ?? undefined);
      for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
      return bytes;
    });
  const numbers = fc.array(fc.constantFrom(0, 1, -1, 7.5, 90, 1e-300, 1e11, 1e308), {
    minLength: 7,
    maxLength: 7,
  });
  const counts = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };
  const command = fc.tuple(fc.constantFrom(..."mlhvcsqtazMLHVCSQTAZ"), numbers).map(([letter, all]) => {
    const taken = all.slice(0, counts[letter.toLowerCase()]);
    return letter +
      taken.map((value, at) => taken.length === 7 && (at === 3 || at === 4) ? +(value > 0) : value).join(" ");
  });
  const paths = fc.array(command, { maxLength: 6 }).map((data) =>
    svg(`<path stroke="red" d="M1 2${data.join("")}"/>`)
  );
  await fc.assert(
    fc.property(fc.oneof(damaged, paths), (file) => {
      try {
        const { shapes } = importSvg(file);
        return shapes.every(({ points }) => points.every(({ x, y }) => Number.isFinite(x + y)));
      } catch (error) {
        if (!(error instanceof StkError)) throw error;
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
