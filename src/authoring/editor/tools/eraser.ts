// The eraser takes away each whole shape, eye or mouth that it passes over.

import type { PartName } from "../../../format/figure.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import { featureAt, withFeature } from "../face/actions.ts";
import type { FaceFeature } from "../face/placement.ts";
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
      const features = new Set<FaceFeature>();
      const { target } = session.view;
      /** Says whether it took anything. */
      const eraseAt = (point: Vec, slop: number): boolean => {
        const feature = (target ?? "head") === "head" && featureAt(figure, point, slop);
        if (feature) return features.size < features.add(feature).size;
        const hit = shapeAt(assembly, point, slop, target);
        if (!hit || erased.get(hit.name)?.has(hit.index)) return false;
        erased.set(hit.name, (erased.get(hit.name) ?? new Set<number>()).add(hit.index));
        return true;
      };
      let last: Vec = start;
      const rub = (pointer: ToolPointer): void => {
        const slop = reach(pointer) / 2;
        const path = resample([last, pointer], Math.ceil(distance(last, pointer) / slop) || 1);
        last = pointer;
        if (!path.filter((point) => eraseAt(point, slop)).length) return;
        const bare = [...features].reduce((rest, feature) => withFeature(rest, feature, undefined), figure);
        session.preview(
          [...erased].reduce((rest, [name, gone]) => withoutShapes(session, rest, name, gone), bare),
        );
      };
      rub(start);
      const finish = (): void => void session.commit();
      return { drag: rub, drop: finish, click: finish, cancel: () => session.rewind() };
    },
  };
}
