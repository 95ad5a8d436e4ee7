// What the editor's tools share: snapping to joints, boxes from drags, and previews.

import { type Box, boxAround } from "../../../math/box.ts";
import { DEGREE } from "../../../math/scalar.ts";
import { atan2 } from "../../../math/trig.ts";
import { add, distance, rotate, subtract, type Vec } from "../../../math/vec.ts";
import { nearestPoint } from "../../shared/snapping.ts";
import { type Gesture, reach, type Tool, type ToolPointer } from "../../shared/tool.ts";
import type { EditorSession } from "../session.ts";
import { partAt } from "../assign.ts";
import { silhouette } from "../silhouette.ts";
import type { Figure, PartName } from "../../../format/figure.ts";

export interface EditorTool extends Tool {
  /** Ends work that spans several presses, keeping it or not. Says whether there was any. */
  finish?(keep: boolean): boolean;
}

/** Holding Ctrl or ⌘ turns snapping the other way for one drag. */
export function snaps(session: EditorSession, pointer: ToolPointer): boolean {
  return session.view.snap !== pointer.command;
}

/** The joint under the pointer, if snapping is on. */
export function jointUnder(session: EditorSession, pointer: ToolPointer): Vec | undefined {
  if (!snaps(session, pointer)) return undefined;
  const joints = silhouette(session.figure.proportions).slice(1).flatMap(({ from, to }) => [from, to]);
  return nearestPoint(pointer, joints, reach(pointer));
}

/** Where a line's end goes: on a joint, or with Shift at a multiple of 15° from `previous`. */
export function aim(session: EditorSession, pointer: ToolPointer, previous?: Vec): Vec {
  if (!pointer.shift || !previous) return jointUnder(session, pointer) ?? { x: pointer.x, y: pointer.y };
  const step = 15 * DEGREE;
  const angle = Math.round(atan2(pointer.y - previous.y, pointer.x - previous.x) / step) * step;
  return add(previous, rotate({ x: distance(previous, pointer), y: 0 }, angle));
}

/** The box of a drag: square with Shift, and about its start with Alt. */
export function draggedBox(start: Vec, pointer: ToolPointer): Box {
  const size = subtract(pointer, start);
  if (pointer.shift) {
    const side = Math.max(Math.abs(size.x), Math.abs(size.y));
    size.x = size.x < 0 ? -side : side;
    size.y = size.y < 0 ? -side : side;
  }
  return boxAround([pointer.alt ? subtract(start, size) : start, add(start, size)]);
}

/** The part that a mark made here would go to. */
export function partUnder({ view, assembly }: EditorSession, point: Vec): PartName {
  return view.target ?? partAt(point, assembly);
}

/** A drag that previews a figure, and commits it at the drop. */
export function previewing(session: EditorSession, figureAt: (pointer: ToolPointer) => Figure): Gesture {
  return {
    drag: (pointer) => session.preview(figureAt(pointer)),
    drop(): void {
      session.marks = {};
      session.commit();
    },
    cancel: () => session.rewind(),
  };
}
