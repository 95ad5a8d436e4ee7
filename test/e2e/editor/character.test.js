// A whole job on a phone, by touch.

import assert from "node:assert/strict";
import { colorsOf } from "../../../src/authoring/editor/recolor.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { LIMBS, looseParts, walkingBodies } from "../../support/joints.js";
import { ring, withEasels } from "./easel.js";

const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

Deno.test("a character is drawn beside the dots, lengthened, recoloured and embedded", () =>
  withEasels(async (open) => {
    const easel = await open({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await easel.findGuide();
    await easel.swatch("color", "Red");
    await easel.stroke(ring(0, -463, 100));
    await easel.stroke([[-15, -363], [-15, 0]]);
    await easel.stroke([[-360, -293], [0, -293], [360, -293]]);
    await easel.stroke([[-90, 385], [18, 0], [126, 385]]);
    // This tap comes straight after a quick stroke.
    await easel.tap("arrange");
    await easel.tap("proportions");
    await easel.stroke([[54, 192], [70, 250], [81, 288]]);
    await easel.tap("draw");
    await easel.tap("recolor");
    await easel.swatch("new-color", "Blue");
    await easel.tap("main-menu");
    await easel.tap("copy-embed");
    await easel.editor.getByText("Copied").waitFor();

    const embed = await easel.page.evaluate(() => navigator.clipboard.readText());
    const { value } = await readFigure(/json">(.*)<\/script/.exec(embed)[1]);
    assert.ok(Math.abs(value.proportions.upper_leg_length - 300) < 5);
    assert.deepEqual(colorsOf(value), ["#3e83f0"]);
    const mounted = mountFigure(value);
    for (const body of walkingBodies(mounted)) {
      assert.deepEqual(looseParts(mounted, body).filter((part) => LIMBS.includes(part)), []);
    }
  }));
