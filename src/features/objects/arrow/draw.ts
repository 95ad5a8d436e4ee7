// Draws an arrow from the edge of one thing to the edge of another, with its label over the middle.

import { placedTransform } from "../../../engine/placement.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveObject } from "../../../engine/state.ts";
import { transformPoint } from "../../../math/affine.ts";
import { type Box, boxAround, boxCentre, boxHolds } from "../../../math/box.ts";
import { between, type Vec } from "../../../math/vec.ts";
import { LABEL_WIDTH } from "../../staging/layout.ts";
import type { Sheet } from "../../staging/draw-sheet.ts";

/** The fraction of the way from a box's centre to a point at which a line is clear of the box. */
function leaving(box: Box, towards: Vec, gap: number): number {
  const { x, y } = boxCentre(box);
  if (box.left === box.right) return 0;
  return Math.min(
    (box.right - x + gap) / Math.abs(towards.x - x),
    (box.bottom - y + gap) / Math.abs(towards.y - y),
  );
}

export function drawArrow(sheet: Sheet, arrow: LiveObject): void {
  if (arrow.type === "actor" || arrow.source.type !== "arrow") return;
  const { source } = arrow;
  const { labelSize } = sheet.layout;
  const [from, to] = [source.from, source.to].map((end) => {
    if (typeof end !== "string") {
      return boxAround([sheet.toPicture(transformPoint(placedTransform(arrow.placement), end))]);
    }
    const object = sheet.state.byId.get(end);
    return object && !isHidden(object) ? sheet.boxOf(object) : undefined;
  });
  if (!from || !to) return;
  const [a, b] = [boxCentre(from), boxCentre(to)];
  const first = leaving(from, b, labelSize * 0.7);
  const last = 1 - leaving(to, a, labelSize * 0.7);
  if (!(first < last)) return;
  const ends = [between(a, b, first), between(a, b, last)];
  sheet.arrow(ends, source.color ?? sheet.shot.palette.ink, { isDashed: source.variant === "dashed" });

  const { x, y } = between(ends[0], ends[1], 0.5);
  if (!source.label?.trim() || !boxHolds(sheet.bounds, { x, y })) return;
  const block = sheet.wrap(source.label, { fontSize: labelSize, width: LABEL_WIDTH });
  const step = block.height / 2 + labelSize * 0.3;
  const plate = sheet.place(block, [-1, 1, -3, 3].map((steps) => ({ x, y: y + steps * step })));
  sheet.plate(plate, labelSize * 0.4);
  sheet.write(block, plate);
}
