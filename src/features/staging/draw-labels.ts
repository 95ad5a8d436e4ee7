// The names that follow actors and props.

import { isShown, opacityOf } from "../../engine/stage.ts";
import type { LiveObject } from "../../engine/state.ts";
import { boxCentre, boxHolds } from "../../math/box.ts";
import { ownerOf } from "../../render/draw-scene.ts";
import { leftOutText } from "../objects/prop/draw-text.ts";
import { LABEL_WIDTH } from "./layout.ts";
import type { Sheet } from "./draw-sheet.ts";

/** More than this in view could not be read, and placing them would cost the square of the crowd. */
const MOST_LABELS = 50;

function labelOf({ source }: LiveObject): string {
  return [source.label, leftOutText(source)].join("\n").trim();
}

/** Under its object if there is room. Actors choose first, so that their names keep still. */
export function drawLabels(sheet: Sheet): void {
  const { pen, state, bounds, layout: { labelSize } } = sheet;
  const labelled = state.objects.filter((object) =>
    object.feature.traits.movable && labelOf(object) && isShown(object) && isShown(ownerOf(state, object)) &&
    boxHolds(bounds, boxCentre(sheet.boxOf(object)))
  ).sort((a, b) => Number(b.type === "actor") - Number(a.type === "actor"));

  for (const object of labelled.slice(0, MOST_LABELS)) {
    const label = labelOf(object);
    const box = sheet.boxOf(object);
    const { x, y } = boxCentre(box);
    const width = Math.max(LABEL_WIDTH, Math.sqrt(label.length) * 1.7);
    const block = sheet.wrap(label, { fontSize: labelSize, width });
    const down = block.height / 2 + labelSize * 0.4;
    const across = block.width / 2 + labelSize * 0.3;
    // The name of what is held keeps clear of whoever holds it.
    const side = Math.sign(object.x - ownerOf(state, object).x);
    const plate = sheet.place(block, [
      ...side
        ? [{ x: x + side * Math.max(0, block.width - box.right + box.left) / 2, y: box.bottom + down }]
        : [],
      { x, y: box.bottom + down },
      { x, y: box.top - down },
      { x, y: box.bottom + down + block.height },
      { x: box.right + across, y },
      { x: box.left - across, y },
      { x, y: box.top - down - block.height },
    ]);
    const opacity = opacityOf(ownerOf(state, object));
    pen.globalAlpha = 0.85 * opacity;
    sheet.plate(plate, labelSize * 0.4);
    pen.globalAlpha = opacity;
    sheet.write(block, plate);
    pen.globalAlpha = 1;
  }
}
