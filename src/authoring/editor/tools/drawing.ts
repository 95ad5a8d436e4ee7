// The tools that make shapes. While one draws, only the marks change; the figure changes once, at the end.

import type { Shape } from "../../../format/figure.ts";
import type { Box } from "../../../math/box.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { freehand } from "../outlines.ts";
import { mirrorShape } from "../part-edits.ts";
import type { EditorSession } from "../session.ts";
import { drawShape, hasTwin, penShape } from "../shape-actions.ts";
import { aim, draggedBox, type EditorTool, jointUnder, partUnder, snaps } from "./pointing.ts";

function drafts(session: EditorSession, shape: Shape): Shape[] {
  return hasTwin(session, shape) ? [shape, mirrorShape(shape)] : [shape];
}

function drawingTool(
  session: EditorSession,
  snapping: boolean,
  press: (start: ToolPointer) => Gesture,
): EditorTool {
  return {
    press(start): Gesture {
      session.select(null);
      return { cancel: () => session.rewind(), ...press(start) };
    },
    hover(pointer): void {
      const snapped = pointer && snapping ? jointUnder(session, pointer) : undefined;
      session.marks = pointer ? { hovered: partUnder(session, pointer), snapped } : {};
    },
  };
}

export function pencilTool(session: EditorSession): EditorTool {
  return drawingTool(session, false, (start) => {
    const path: Vec[] = [{ x: start.x, y: start.y }];
    const shape = (isDone: boolean): Shape => {
      const { points, closed } = freehand(path, isDone);
      return penShape(session, points, closed || (session.view.style.closed && points.length > 2));
    };
    // Many samples arrive between two frames, so the draft is worked out only when it is drawn.
    session.marks = {
      get drafts(): Shape[] {
        return drafts(session, shape(false));
      },
    };
    const finish = (pointer: ToolPointer): void => drawShape(session, shape(true), snaps(session, pointer));
    return { eager: true, drag: ({ x, y }) => path.push({ x, y }), drop: finish, click: finish };
  });
}

function dragOut(
  session: EditorSession,
  shapeTo: (pointer: ToolPointer) => Shape,
  snapping = false,
): Gesture {
  return {
    drag(pointer): void {
      const snapped = snapping ? jointUnder(session, pointer) : undefined;
      session.marks = { drafts: drafts(session, shapeTo(pointer)), snapped };
    },
    drop: (pointer) => drawShape(session, shapeTo(pointer), snaps(session, pointer)),
  };
}

export function lineTool(session: EditorSession): EditorTool {
  return drawingTool(session, true, (start) => {
    const from = aim(session, start);
    return dragOut(session, (pointer) => penShape(session, [from, aim(session, pointer, from)], false), true);
  });
}

/** A rectangle or an ellipse, by what `outline` makes of the dragged box. */
export function boxTool(session: EditorSession, outline: (box: Box) => Vec[]): EditorTool {
  return drawingTool(
    session,
    false,
    (start) => dragOut(session, (pointer) => penShape(session, outline(draggedBox(start, pointer)), true)),
  );
}

/** A press a corner. Pressing the first corner again closes the shape, and the last one ends it. */
export function polylineTool(session: EditorSession): EditorTool {
  let corners: Vec[] = [];
  const show = (pointer: ToolPointer | null): void => {
    const points = pointer ? [...corners, aim(session, pointer, corners.at(-1))] : corners;
    session.marks = {
      drafts: points.length > 1 ? drafts(session, penShape(session, points, false)) : [],
      knobs: corners,
      snapped: pointer ? jointUnder(session, pointer) : undefined,
      hovered: pointer && !corners.length ? partUnder(session, pointer) : undefined,
    };
  };
  const finish = (keep: boolean, closed = session.view.style.closed): boolean => {
    const points = corners;
    corners = [];
    session.marks = {};
    session.setUnfinished(null);
    if (keep && points.length > 1) drawShape(session, penShape(session, points, closed && points.length > 2));
    return points.length > 0;
  };
  const place = (pointer: ToolPointer): void => {
    const isOn = (corner?: Vec): boolean => !!corner && distance(corner, pointer) <= reach(pointer);
    if (corners.length > 2 && isOn(corners[0])) return void finish(true, true);
    if (isOn(corners.at(-1))) return void finish(true);
    corners = [...corners, aim(session, pointer, corners.at(-1))];
    const isClosed = session.view.style.closed && corners.length > 2;
    if (corners.length > 1) session.setUnfinished(penShape(session, corners, isClosed));
    show(null);
  };
  return {
    press(start): Gesture {
      session.select(null);
      if (corners.length) return { drag: show, drop: place, click: place };
      place(start);
      return { drag: show, drop: place, cancel: () => finish(false) };
    },
    hover: show,
    leave: () => finish(true),
    finish,
  };
}
