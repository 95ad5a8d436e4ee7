// What bubbles need to know of props: which of them speak, and which to keep off.

import { stageTasks } from "../../engine/scripts.ts";
import { isShown } from "../../engine/stage.ts";
import type { Step } from "../../format/scene.ts";
import { boxesOverlap } from "../../math/box.ts";
import type { StillSpeaker } from "../../render/bubble-draw.ts";
import type { Obstacle } from "../../render/bubble-layout.ts";
import type { Sheet } from "./draw-sheet.ts";

/** In a heap of more than this there is no clear place to find. */
const MOST_PROPS = 24;
/** A bubble may touch this fraction of a prop on each side, rather than leave its speaker. */
const EDGE = 0.15;

export function propsInView(sheet: Sheet): Obstacle[] {
  const { state, shot } = sheet;
  const props = state.movables.filter((prop) => isShown(prop) && boxesOverlap(prop.box, shot.visible));
  return props.slice(0, MOST_PROPS).map((prop) => sheet.innerBoxOf(prop, EDGE));
}

/** A prop's face is the top of it. Of two lines at once, the later shows. */
export function speakingProps(sheet: Sheet): StillSpeaker[] {
  const speakers = new Map<string, StillSpeaker>();
  for (const { feature, action, elapsed, ticks } of stageTasks(sheet.state)) {
    const line = feature.speech?.(action);
    const prop = line && sheet.state.byId.get((action as Step).actor ?? "");
    if (!prop || !isShown(prop)) continue;
    const { left, top, right, bottom } = sheet.boxOf(prop);
    const radius = Math.min(right - left, bottom - top) / 2;
    const x = (left + right) / 2;
    speakers.set(prop.id, {
      id: prop.id,
      x,
      y: top + radius,
      radius,
      hand: 0,
      facing: 2 * x < sheet.layout.width ? 1 : -1,
      speech: { text: line.text, variant: line.variant ?? "say" },
      progress: elapsed / (ticks || 1),
      age: elapsed,
      hasHeadroom: true,
    });
  }
  return [...speakers.values()];
}
