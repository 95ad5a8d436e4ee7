// Draws docs/images/motion.svg, the poster frame of every gesture and gait: `deno run -A scripts/draw-motion-sheet.ts`.

import { writeFileSync } from "node:fs";
import { LOOP_NAMES, loopActivity, restingDrive } from "../src/animation/activity.ts";
import { posterTick } from "../src/animation/clip.ts";
import { createMotion, startActivity, stepMotion } from "../src/animation/motion.ts";
import { drawFigure } from "../src/render/draw-figure.ts";
import { SvgPen } from "../src/render/svg-pen.ts";
import { defaultMountedFigure } from "../src/rig/default-figure.ts";

const COLUMNS = 7;
const CELL = { width: 150, height: 200 };
const ZOOM = 0.14;

const width = COLUMNS * CELL.width;
const height = Math.ceil(LOOP_NAMES.length / COLUMNS) * CELL.height;

const figure = defaultMountedFigure();
const pen = new SvgPen();
pen.fillStyle = "#ffffff";
pen.rect(0, 0, width, height);
pen.fill();
pen.font = "14px monospace";
pen.textAlign = "center";

LOOP_NAMES.forEach((name, index) => {
  const drive = restingDrive();
  const motion = createMotion(figure, drive, 1);
  startActivity(motion, loopActivity(name));
  for (let tick = 0; tick < posterTick(name); tick++) stepMotion(motion, figure, drive);
  pen.save();
  pen.translate((index % COLUMNS + 0.5) * CELL.width, (Math.floor(index / COLUMNS) + 1) * CELL.height - 32);
  pen.fillStyle = "#555555";
  pen.fillText(name, 0, 22);
  pen.scale(ZOOM, ZOOM);
  drawFigure(pen, figure, motion.body, "#222222");
  pen.restore();
});

writeFileSync(
  new URL("../docs/images/motion.svg", import.meta.url),
  pen.toSvg(width, height, "The gestures and the gaits"),
);
