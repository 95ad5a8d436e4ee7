// Moves the points of one shape. Pressing its line between two points adds another.

import type { Shape } from "../../../format/figure.ts";
import { distanceToSegment } from "../../../math/polygon.ts";
import { add, subtract, type Vec } from "../../../math/vec.ts";
import { nearestPoint } from "../../shared/snapping.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { shapeAt } from "../hit-test.ts";
import { selectPoint, withPoint } from "../point-actions.ts";
import type { EditorSession } from "../session.ts";
import { selectedShapes } from "../shape-actions.ts";
import { type EditorTool, jointUnder } from "./pointing.ts";

interface Grip {
  index: number;
  at: Vec;
  isNew: boolean;
}

function gripOn({ points, closed }: Shape, pointer: ToolPointer): Grip | undefined {
  const at = nearestPoint(pointer, points, reach(pointer));
  if (at) return { index: points.indexOf(at), at, isNew: false };
  const before = points.findIndex((from, index) =>
    (closed || index < points.length - 1) &&
    distanceToSegment(pointer, from, points[(index + 1) % points.length]) <= reach(pointer)
  );
  return before < 0 ? undefined : { index: before + 1, at: pointer, isNew: true };
}

function dragPoint(session: EditorSession, { index, at, isNew }: Grip, start: ToolPointer): Gesture {
  if (isNew) session.preview(withPoint(session, index, at, true));
  selectPoint(session, index);
  const cancel = (): void => {
    if (isNew) selectPoint(session, undefined);
    session.rewind();
  };
  const finish = (): void => {
    session.marks = {};
    if (!session.commit()) cancel();
  };
  return {
    drag(pointer): void {
      const snapped = jointUnder(session, pointer);
      session.marks = { snapped };
      session.preview(withPoint(session, index, snapped ?? add(at, subtract(pointer, start)), isNew));
    },
    drop: finish,
    click: finish,
    cancel,
  };
}

export function pointsTool(session: EditorSession): EditorTool {
  const gripUnder = (pointer: ToolPointer): Grip | undefined => {
    const [shape] = selectedShapes(session);
    return shape && gripOn(shape, pointer);
  };
  return {
    press(start): Gesture | void {
      const held = gripUnder(start);
      if (held) return dragPoint(session, held, start);
      const hit = shapeAt(session.assembly, start, reach(start), session.view.target);
      session.select(hit ? { name: hit.name, shapes: [hit.index] } : null);
      const first = gripUnder(start);
      if (first && !first.isNew) return dragPoint(session, first, start);
    },
    hover(pointer): void {
      const grip = pointer && gripUnder(pointer);
      session.marks = grip ? { cursor: grip.isNew ? "copy" : "move" } : {};
    },
  };
}
