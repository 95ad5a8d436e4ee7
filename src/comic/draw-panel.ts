// Draws a panel but for its border, its caption and the words in its balloons, which a page shows as real text.

import { createStage } from "../engine/stage.ts";
import type { RunState } from "../engine/state.ts";
import { drawArrow } from "../features/objects/arrow/draw.ts";
import { drawText } from "../features/objects/text/draw.ts";
import { drawLabels } from "../features/staging/draw-labels.ts";
import { Sheet } from "../features/staging/draw-sheet.ts";
import { visibleBox } from "../render/camera.ts";
import { drawScene, enterWorld } from "../render/draw-scene.ts";
import type { Palette, Pen } from "../render/pen.ts";
import type { Comic } from "./comic.ts";
import { drawBackdrop } from "./draw-backdrop.ts";
import { drawBalloon } from "./draw-balloon.ts";
import { SHOTS } from "./framing.ts";
import { FONT_SIZE, LABEL_SIZE } from "./measures.ts";
import type { Panel } from "./panel.ts";

/** Detail is kept for print. */
const SHARPNESS = 3;

/** The pen is in the panel's pixels. It does not clip. */
export function drawPanel(pen: Pen, comic: Comic, panel: Panel, palette: Palette): void {
  const { width, height, camera, objects, picture, faces, balloons } = panel;
  const size = { width, height };
  const shot = { camera, size, visible: visibleBox(camera, size), palette, alpha: 1, isStill: true };
  // As much of a run's state as drawing reads.
  const state = {
    tick: 0,
    objects,
    byId: new Map(objects.map((object) => [object.id, object])),
    stage: createStage(),
  } as RunState;

  pen.save();
  drawBackdrop(pen, comic, panel, palette.ink);
  enterWorld(pen, shot);
  drawScene(pen, { scene: comic.scene, state }, shot, SHARPNESS);
  pen.restore();

  const layout = {
    ...size,
    fontSize: FONT_SIZE,
    labelSize: LABEL_SIZE,
    band: 0,
    bandLines: 0,
    above: 0,
    below: 0,
  };
  const sheet = new Sheet(pen, state, shot, layout, picture, faces);
  // The name of what someone holds keeps off their body, where there is a floor to put names on.
  for (const object of SHOTS[panel.shot].belowChin ? [] : objects) {
    if (object.type === "actor") sheet.taken.push(sheet.innerBoxOf(object, 0.25));
  }
  pen.save();
  for (const object of objects) drawText(sheet, object);
  drawLabels(sheet);
  for (const object of objects) drawArrow(sheet, object);
  for (const balloon of balloons) drawBalloon(sheet, balloon);
  pen.restore();
}
