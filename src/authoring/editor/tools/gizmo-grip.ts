// The gizmo around thin things. A straight limb has a box of no height, which could be neither seen nor held.

import { type Frame, type GizmoHandle, hitGizmo } from "../../shared/gizmo.ts";
import type { ToolPointer } from "../../shared/tool.ts";

/** CSS pixels. */
const THINNEST = 20;

/** The frame that is drawn and hit. Drags still work on the true one. */
export function roomyFrame(frame: Frame, pixel: number): Frame {
  const roomy = (size: number): number => Math.abs(size) < THINNEST * pixel ? THINNEST * pixel : size;
  return { ...frame, width: roomy(frame.width), height: roomy(frame.height) };
}

/** A long thin thing is not scaled across, where a slip of a pixel would multiply its wobbles. */
export function gripOnFrame(frame: Frame, pointer: ToolPointer): GizmoHandle | undefined {
  const roomy = roomyFrame(frame, pointer.pixel);
  const handle = hitGizmo(roomy, pointer);
  const isNarrow = roomy.width !== frame.width;
  const isLow = roomy.height !== frame.height;
  if (!handle || handle === "move" || handle === "rotate" || isNarrow === isLow) return handle;
  return (handle.replace(isLow ? /[ns]/ : /[ew]/, "") || "move") as GizmoHandle;
}
