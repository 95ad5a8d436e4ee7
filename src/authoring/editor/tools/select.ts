// Selects shapes of one part, by a press or a marquee, and moves, turns and scales them.

import { boxAround, boxHolds } from "../../../math/box.ts";
import { dragGizmo, frameChange, gizmoCursor, type GizmoHandle } from "../../shared/gizmo.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { FRONT_TO_BACK, type ShapeAddress, shapeAt } from "../hit-test.ts";
import type { EditorSession, Selection } from "../session.ts";
import { selectionFrame, transformSelected } from "../shape-actions.ts";
import { type EditorTool, previewing } from "./pointing.ts";
import { gripOnFrame } from "./gizmo-grip.ts";

function dragSelection(session: EditorSession, handle: GizmoHandle, start: ToolPointer): Gesture {
  const frame = selectionFrame(session)!;
  return previewing(session, (pointer) => {
    const options = { constrain: pointer.shift, fromCentre: pointer.alt, flip: true };
    const moved = dragGizmo(frame, handle, start, pointer, options);
    session.marks = { frame: moved, cursor: gizmoCursor(frame, handle) };
    return transformSelected(session, frameChange(frame, moved));
  });
}

function dragMarquee(session: EditorSession, start: ToolPointer): Gesture {
  const { assembly, view: { target } } = session;
  session.select(null);
  const end = (): void => void (session.marks = {});
  return {
    drag(pointer): void {
      const marquee = boxAround([start, pointer]);
      const caught = (target ? [target] : FRONT_TO_BACK).map((name) => ({
        name,
        shapes: assembly.parts[name].shapes.flatMap(({ points }, index) =>
          points.length > 1 && points.some((point) => boxHolds(marquee, point)) ? [index] : []
        ),
      }));
      const most = caught.reduce((best, next) => next.shapes.length > best.shapes.length ? next : best);
      session.marks = { marquee };
      session.select(most.shapes.length ? most : null);
    },
    drop: end,
    cancel: end,
  };
}

function toggled(selection: Selection | null, { name, index }: ShapeAddress): Selection | null {
  const before = selection?.name === name ? selection.shapes : [];
  const shapes = before.includes(index) ? before.filter((other) => other !== index) : [...before, index];
  return shapes.length ? { name, shapes: shapes.sort((a, b) => a - b) } : null;
}

export function selectTool(session: EditorSession): EditorTool {
  const under = (pointer: ToolPointer): { handle?: GizmoHandle; hit?: ShapeAddress; cursor?: string } => {
    const frame = selectionFrame(session);
    const handle = frame && gripOnFrame(frame, pointer);
    const hit = shapeAt(session.assembly, pointer, reach(pointer), session.view.target);
    return { handle, hit, cursor: handle ? gizmoCursor(frame, handle) : hit && "pointer" };
  };
  return {
    press(start): Gesture | void {
      const { handle, hit } = under(start);
      const { selection } = session.view;
      const selectOnly = (): void => session.select(hit ? toggled(null, hit) : null);
      if (handle && handle !== "move") return dragSelection(session, handle, start);
      if (!hit && !handle) return dragMarquee(session, start);
      if (hit && start.shift) return session.select(toggled(selection, hit));
      if (!handle) selectOnly();
      return { ...dragSelection(session, "move", start), click: selectOnly };
    },
    hover(pointer): void {
      session.marks = pointer ? { cursor: under(pointer).cursor } : {};
    },
  };
}
