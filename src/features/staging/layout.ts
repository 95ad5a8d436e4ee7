// The room that a scene's text takes in a picture of some size. It is the same from first tick to last, so that
// the picture never jumps, and it measures no font, so that every pen gets the same camera.

import { everyAction } from "../../engine/task.ts";
import type { Scene } from "../../format/scene.ts";
import { clamp } from "../../math/scalar.ts";
import { SMALLEST_TEXT, textSize } from "../../render/bubble-layout.ts";
import { wrapText } from "../../render/bubble-text.ts";
import type { Size } from "../../render/camera.ts";
import { estimateWidth } from "../../render/text-width.ts";
import { caption } from "../actions/caption/action.ts";
import { send } from "../actions/send/action.ts";
import type { Played } from "./takes.ts";

/** In the picture's pixels. */
export interface Layout extends Size {
  /** Of speech, captions and messages. */
  fontSize: number;
  labelSize: number;
  /** The height of the caption's band, which is at the top, and how many lines it holds. */
  band: number;
  bandLines: number;
  /** The room wanted over the heads, and needed under the feet. */
  above: number;
  below: number;
}

/** Ems. */
export const LINE_HEIGHT = 1.3;
export const BAND_PADDING = { x: 0.8, y: 0.5 };
export const LABEL_WIDTH = 9;
/** A bubble of three lines, with its tail. */
const HEADROOM = 7.4;
const MOST_BAND_LINES = 3;

const widthInEms = (text: string): number => estimateWidth(text, 1);

function plan({ features, scene }: Played, size: Size): Layout {
  const { width, height } = size;
  const actions = everyAction(scene);
  // As large as a page's own text, as far as the picture has room.
  const fontSize = Math.max(
    textSize(size),
    clamp(Math.min(11.5 + width / 140, height / 17), SMALLEST_TEXT, 16),
  );
  const labelSize = Math.max(SMALLEST_TEXT, fontSize * 0.85);

  const line = width / fontSize - 2 * BAND_PADDING.x;
  const lengthOf = (text: string): number => widthInEms(text) + (text.split("\n").length - 1) * line;
  const longest = actions.flatMap((action) => action.type === caption.type && action.text?.trim() || [])
    .reduce((most, text) => lengthOf(text) > lengthOf(most) ? text : most, "");
  const mostLines = clamp(Math.floor(height / 5 / (fontSize * LINE_HEIGHT)), 1, MOST_BAND_LINES);
  const bandLines = longest ? Math.min(mostLines, wrapText(longest, line, widthInEms).length) : 0;

  const labels = [...scene.objects, ...actions].flatMap((each) => "label" in each && each.label || []);
  const labelLines = labels.some((label) => widthInEms(label) > LABEL_WIDTH) ? 2 : Math.min(1, labels.length);
  const hasBubbles = scene.objects.some((object) => "say" in object) ||
    actions.some(({ type }) => features.actions[type].speech || type === send.type);
  return {
    width,
    height,
    fontSize,
    labelSize,
    band: bandLines && Math.round(fontSize * (bandLines * LINE_HEIGHT + 2 * BAND_PADDING.y)),
    bandLines,
    above: hasBubbles ? HEADROOM * fontSize : height * 0.08,
    below: Math.max(height * 0.08, labelSize * (labelLines * LINE_HEIGHT + 1)),
  };
}

const layouts = new WeakMap<Scene, Layout>();

export function layoutOf(played: Played, size: Size): Layout {
  let layout = layouts.get(played.scene);
  if (layout?.width !== size.width || layout.height !== size.height) {
    layouts.set(played.scene, layout = plan(played, size));
  }
  return layout;
}
