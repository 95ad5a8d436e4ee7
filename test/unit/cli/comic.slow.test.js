// `stk render --comic`, and the lettering of every picture in pixels.

import assert from "node:assert/strict";
import { decode, probe } from "../../support/media.js";
import { inFolder, stk } from "./run-stk.js";

Deno.test("--comic writes an SVG or a PNG, and refuses what does not apply", () =>
  inFolder({ "a.story.txt": "A: one\nA: two" }, async (folder) => {
    const render = (...options) => stk(["render", `${folder}/a.story.txt`, ...options]);
    assert.match((await render("--comic")).out, /width="670" height="320"[^]*>one<[^]*>two</);
    assert.partialDeepStrictEqual(await render("--comic", "--columns", "1", "-o", `${folder}/a.png`), {
      status: 0,
      errors: "",
    });
    assert.partialDeepStrictEqual(probe(await Deno.readFile(`${folder}/a.png`)), {
      width: 680,
      height: 1260,
    });
    assert.match((await render("--comic", "--at", "1")).errors, /--at does not apply to --comic/);
    assert.match((await render("--comic", "-o", "a.gif")).errors, /--comic writes .svg or .png/);
  }));

Deno.test("emoji are in colour, and a character that no font has gives a warning", () =>
  inFolder({}, async (folder) => {
    const render = async (say, ending, ...options) => {
      const input = JSON.stringify({ objects: [{ id: "a", type: "actor", say }] });
      const file = `${folder}/out.${ending}`;
      const { status, errors } = await stk(["render", "-", "-o", file, "--background", "white", ...options], {
        input,
      });
      assert.equal(status, 0);
      return { errors, bytes: await Deno.readFile(file) };
    };
    // DejaVu Sans has this one in outline, and comes before the emoji font.
    const smiling = await render("Hi 😀", "png");
    const [{ pixels: data }] = decode(smiling.bytes);
    assert.equal(smiling.errors, "");
    assert.ok(data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] > 170 && data[at + 2] < 90));
    // No character has been given this code point.
    for (const how of [["png"], ["png", "--comic"], ["gif", "--to", "0.1"]]) {
      assert.match(
        (await render("Hi \u{50000}", ...how)).errors,
        /warning: no installed font has \S+ \(U\+50000\);/u,
      );
    }
  }));
