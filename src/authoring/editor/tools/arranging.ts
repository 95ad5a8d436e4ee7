// The tools of the whole figure: one places parts on the guide, the other drags joints to set bone lengths.

import type { PartName } from "../../../format/figure.ts";
import { clamp, hypot } from "../../../math/scalar.ts";
import { dot, subtract } from "../../../math/vec.ts";
import { guideJoint } from "../../../rig/guide.ts";
import { dragGizmo, type Frame, gizmoCursor, type GizmoHandle } from "../../shared/gizmo.ts";
import { nearestPoint, tidy } from "../../shared/snapping.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { shapeAt } from "../hit-test.ts";
import { LONGEST_BONE, SHORTEST_BONE } from "../part-actions.ts";
import { framePart, movePart } from "../part-edits.ts";
import { gapToJoint, isDrawn, partFrame } from "../placement.ts";
import type { EditorSession } from "../session.ts";
import { boneDirection, boneEnds, proportionOf } from "../silhouette.ts";
import { withProportions } from "../stretch.ts";
import { gripOnFrame } from "./gizmo-grip.ts";
import { type EditorTool, previewing, snaps } from "./pointing.ts";

export function selectedPartFrame({ view: { selection }, assembly }: EditorSession): Frame | undefined {
  const part = selection && assembly.parts[selection.name].part;
  return part && isDrawn(part) ? partFrame(selection.name, part, assembly.proportions) : undefined;
}

function dragPart(session: EditorSession, name: PartName, handle: GizmoHandle, start: ToolPointer): Gesture {
  const { figure } = session;
  const frame = selectedPartFrame(session)!;
  return previewing(session, (pointer) =>
    session.editPart(figure, name, (part) => {
      const options = { constrain: pointer.shift, fromCentre: pointer.alt, flip: true };
      const placed = framePart(
        name,
        part,
        figure.proportions,
        dragGizmo(frame, handle, start, pointer, options),
      );
      const gap = gapToJoint(name, placed);
      const isSeated = handle === "move" && snaps(session, pointer) && hypot(gap.x, gap.y) <= reach(pointer);
      const snapped = isSeated ? guideJoint(name, figure.proportions) : undefined;
      session.marks = { cursor: gizmoCursor(frame, handle), snapped };
      return isSeated ? movePart(name, placed, gap) : placed;
    }));
}

export function partsTool(session: EditorSession): EditorTool {
  const under = (pointer: ToolPointer): { handle?: GizmoHandle; hit?: PartName; cursor?: string } => {
    const frame = selectedPartFrame(session);
    const handle = frame && gripOnFrame(frame, pointer);
    const hit = shapeAt(session.assembly, pointer, reach(pointer))?.name;
    return { handle, hit, cursor: handle ? gizmoCursor(frame, handle) : hit && "pointer" };
  };
  return {
    press(start): Gesture | void {
      const { handle, hit } = under(start);
      const selectHit = (): void => session.select(hit ? { name: hit, shapes: [] } : null);
      if (!handle) selectHit();
      const name = session.view.selection?.name;
      if (name) {
        return {
          ...dragPart(session, name, handle ?? "move", start),
          click: () => hit && selectHit(),
        };
      }
    },
    hover(pointer): void {
      const { hit, handle, cursor } = pointer ? under(pointer) : {};
      session.marks = { hovered: handle ? undefined : hit, cursor };
    },
  };
}

export function proportionsTool(session: EditorSession): EditorTool {
  const boneUnder = (pointer: ToolPointer): PartName | undefined =>
    nearestPoint(pointer, boneEnds(session.figure.proportions), 1.5 * reach(pointer))?.name;
  return {
    press(start): Gesture | void {
      const name = boneUnder(start);
      if (!name) return;
      const { figure } = session;
      const key = proportionOf(name);
      return previewing(session, (pointer) => {
        const length = figure.proportions[key] + dot(subtract(pointer, start), boneDirection(name));
        return withProportions(figure, { [key]: tidy(clamp(length, SHORTEST_BONE, LONGEST_BONE)) });
      });
    },
    hover(pointer): void {
      const hovered = pointer ? boneUnder(pointer) : undefined;
      session.marks = { hovered, cursor: hovered && "grab" };
    },
  };
}
