// The eraser takes away each whole shape that it passes over.

import type { PartName } from "../../../format/figure.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { shapeAt } from "../hit-test.ts";
import { resample } from "../outlines.ts";
import type { EditorSession } from "../session.ts";
import { withoutShapes } from "../shape-actions.ts";
import type { EditorTool } from "./pointing.ts";

export function eraserTool(session: EditorSession): EditorTool {
  return {
    press(start): Gesture {
      session.select(null);
      // Hits are looked for in the drawing as it was, so rubbing out an eye spares the face beneath it.
      const { assembly, figure } = session;
      const erased = new Map<PartName, Set<number>>();
      let last: Vec = start;
      const rub = (pointer: ToolPointer): void => {
        const slop = reach(pointer) / 2;
        for (const point of resample([last, pointer], Math.ceil(distance(last, pointer) / slop) || 1)) {
          const hit = shapeAt(assembly, point, slop, session.view.target);
          if (!hit || erased.get(hit.name)?.has(hit.index)) continue;
          erased.set(hit.name, (erased.get(hit.name) ?? new Set<number>()).add(hit.index));
          session.preview(
            [...erased].reduce((rest, [name, gone]) => withoutShapes(session, rest, name, gone), figure),
          );
        }
        last = pointer;
      };
      rub(start);
      const finish = (): void => void session.commit();
      return { drag: rub, drop: finish, click: finish, cancel: () => session.rewind() };
    },
  };
}
