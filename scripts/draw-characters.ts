// Draws docs/images/characters.png and moods.png: `deno run -A scripts/draw-characters.ts`.

import { createCanvas } from "@napi-rs/canvas";
import { writeFileSync } from "node:fs";
import { loopActivity, restingDrive } from "../src/animation/activity.ts";
import { posterTick } from "../src/animation/clip.ts";
import { moodBody } from "../src/animation/mood-body.ts";
import { createMotion, stepMotion } from "../src/animation/motion.ts";
import { CHARACTERS } from "../src/format/characters.ts";
import { MOODS } from "../src/format/mood.ts";
import { drawFigure } from "../src/render/draw-figure.ts";
import type { Body } from "../src/rig/body.ts";
import { defaultMountedFigure } from "../src/rig/default-figure.ts";
import { loadCharacter } from "../src/rig/load-character.ts";
import type { MountedFigure } from "../src/rig/mounted-figure.ts";

const ZOOM = 0.24;
const ROW_HEIGHT = 290;
const LABEL_HEIGHT = 44;

function waving(figure: MountedFigure): Body {
  const drive = restingDrive();
  const motion = createMotion(figure, drive, 1, undefined, loopActivity("wave"));
  for (let tick = 0; tick < posterTick("wave"); tick++) stepMotion(motion, figure, drive);
  return motion.body;
}

function drawSheet(
  file: string,
  cellWidth: number,
  rows: [MountedFigure, Body][][],
  labels: readonly string[],
): void {
  const canvas = createCanvas(rows[0].length * cellWidth + 40, rows.length * ROW_HEIGHT + LABEL_HEIGHT);
  const pen = canvas.getContext("2d");
  const centre = (column: number): number => (column + 0.5) * cellWidth + 10;
  pen.fillStyle = "#ffffff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#555555";
  pen.font = "20px monospace";
  pen.textAlign = "center";
  labels.forEach((label, column) => pen.fillText(label, centre(column), canvas.height - 12));
  rows.forEach((cells, row) =>
    cells.forEach(([figure, body], column) => {
      pen.setTransform(ZOOM, 0, 0, ZOOM, centre(column), (row + 1) * ROW_HEIGHT);
      drawFigure(pen, figure, body, "#1c1c28");
    })
  );
  writeFileSync(new URL(`../docs/images/${file}`, import.meta.url), canvas.toBuffer("image/png"));
}

const characters = (await Promise.all(CHARACTERS.map(loadCharacter))).map(({ mounted }) => mounted);
drawSheet("characters.png", 160, [characters.map((figure) => [figure, waving(figure)])], CHARACTERS);

const actors = [defaultMountedFigure(), (await loadCharacter("cat")).mounted];
drawSheet(
  "moods.png",
  200,
  actors.map((figure) => MOODS.map((mood) => [figure, moodBody(figure, mood)])),
  MOODS,
);
