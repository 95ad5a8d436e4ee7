// What a scene with a script, a label or one of the stage's own actions loads: its camera and its text.

import { behaviourOf } from "../../engine/queue.ts";
import { stageTasks } from "../../engine/scripts.ts";
import { isShown } from "../../engine/stage.ts";
import { openTasks } from "../../engine/task.ts";
import type { Box } from "../../math/box.ts";
import type { StillSpeaker } from "../../render/bubble-draw.ts";
import type { Obstacle } from "../../render/bubble-layout.ts";
import { findFaces, type Shot } from "../../render/draw-scene.ts";
import type { Pen } from "../../render/pen.ts";
import { captionPage, drawBand } from "../actions/caption/draw.ts";
import { drawArrow } from "../objects/arrow/draw.ts";
import { drawText } from "../objects/text/draw.ts";
import { drawLabels } from "./draw-labels.ts";
import { propsInView, speakingProps } from "./draw-props.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Sheet } from "./draw-sheet.ts";
import type { Played } from "./takes.ts";

export { aim } from "./camera.ts";
export { recordTake } from "./takes.ts";

/** What is left to show once the staging is drawn: bubbles, and on a page the caption. */
export interface Staged {
  layout: Layout;
  /** The part of the caption that is due, or "". */
  caption: string;
  speakers: StillSpeaker[];
  bounds: Box;
  obstacles: Obstacle[];
}

/** The pen is in the picture's pixels. A page draws the caption itself, as real text. */
export function draw(pen: Pen, played: Played, shot: Shot, drawsCaption: boolean): Staged {
  const { scene, state } = played;
  const layout = layoutOf(played, shot.size);
  const bounds = {
    left: 0,
    top: state.stage.caption ? layout.band : 0,
    right: layout.width,
    bottom: layout.height,
  };
  const speakers = findFaces(state, shot);
  for (const speaker of speakers) speaker.hasHeadroom = !!scene.script?.length;
  const sheet = new Sheet(pen, state, shot, layout, bounds, speakers);
  const props = propsInView(sheet);
  speakers.push(...speakingProps(sheet));
  const shown = state.objects.filter((object) => object.feature.isStaged && isShown(object));

  pen.save();
  for (const object of shown) if (!sheet.isFull) drawText(sheet, object);
  drawLabels(sheet);
  for (const object of shown) if (!sheet.isFull) drawArrow(sheet, object);
  for (const task of [...stageTasks(state), ...state.actors.flatMap(openTasks)]) {
    if (task.begun && !sheet.isFull) behaviourOf(task).draw?.(sheet, task.action, task);
  }
  const caption = captionPage(sheet);
  if (caption && drawsCaption) drawBand(sheet, caption);
  pen.restore();
  return { layout, caption, speakers, bounds, obstacles: [...sheet.taken, ...props] };
}
