// Measures real mouse input in the editor, on a figure of 20,000 points with the preview walking.
// Run it on an idle machine: deno run -A test/bench/editor-draw.js

import { withPart, withShapes } from "../../src/authoring/editor/part-edits.ts";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import { silhouette } from "../../src/authoring/editor/silhouette.ts";
import { between } from "../../src/math/vec.ts";
import { withEasels } from "../e2e/editor/easel.js";
import { timeMoves } from "./support/gesture.js";

/** Each bone has twenty wavy rings of a hundred points, every other one filled. */
function detailedFigure() {
  const { proportions } = BLANK_FIGURE;
  return silhouette(proportions).reduce((figure, { name, from, to, radius }) => {
    const shapes = Array.from({ length: 20 }, (_, ring) => {
      const centre = between(from, to, ring / 19);
      const points = Array.from({ length: 100 }, (_, step) => {
        const angle = step / 50 * Math.PI;
        const reach = radius * (1.2 - ring / 40 + 0.15 * Math.sin(9 * angle));
        return { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
      });
      return { points, closed: true, width: 3, fill: ring % 2 ? "none" : "#f5c531" };
    });
    return withPart(figure, name, { ...withShapes(name, { shapes: [] }, proportions, shapes), fit: "none" });
  }, BLANK_FIGURE);
}

async function measure(open, name, command, preview) {
  const easel = await open();
  const { page, editor } = easel;
  await editor.evaluate((element, figure) => (element.figure = figure, element.ready), detailedFigure());
  await easel.findGuide();
  await easel.command(command);
  await editor.locator("stk-rig").evaluate((rig, paused) => rig.paused = paused, preview === "paused");
  const before = JSON.stringify(await easel.figure());
  const start = easel.onScreen([0, -150]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  const { figures, busySince } = await timeMoves(
    page,
    (move) => [start.x + 120 * Math.sin(move / 20), start.y - move / 2],
  );
  await page.mouse.up();
  await editor.locator("stk-rig").evaluate((rig) => rig.ready);
  const release = await busySince();
  if (JSON.stringify(await easel.figure()) === before) throw new Error(`${name} changed nothing.`);
  await page.context().close();
  return { gesture: name, preview, ...figures, "on release, ms": release };
}

await withEasels(async (open) =>
  console.table([
    await measure(open, "pencil stroke", "pencil", "walking"),
    await measure(open, "pencil stroke", "pencil", "paused"),
    await measure(open, "moving a part", "arrange", "walking"),
  ])
);
