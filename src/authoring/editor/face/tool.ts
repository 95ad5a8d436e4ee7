// The face tool: a press places the next eye or the mouth, and a drag moves one, or the whole face.

import { boxHolds, emptyBox, growBox } from "../../../math/box.ts";
import { subtract } from "../../../math/vec.ts";
import { type Gesture, reach, type ToolPointer } from "../../shared/tool.ts";
import type { EditorSession } from "../session.ts";
import type { EditorTool } from "../tools/pointing.ts";
import { featureAt, moveFace, nextFeature, withFeature } from "./actions.ts";
import { type FaceFeature, faceOnGuide, featuresOf } from "./placement.ts";

/** Units around the eyes and the mouth within which a drag takes the whole face. */
const FACE_MARGIN = 60;

export function faceTool(session: EditorSession): EditorTool {
  /** A null feature is the whole face. */
  const under = (pointer: ToolPointer): { feature: FaceFeature | null; isNew?: boolean } | undefined => {
    const { figure } = session;
    const held = featureAt(figure, pointer, reach(pointer));
    const feature = held ?? nextFeature(figure, pointer);
    if (feature) return { feature, isNew: !held };
    const box = emptyBox();
    for (const { x, y } of featuresOf(faceOnGuide(figure))) growBox(box, x, y, FACE_MARGIN);
    return boxHolds(box, pointer) ? { feature: null } : undefined;
  };
  return {
    press(start): Gesture | void {
      const grip = under(start);
      session.setView({ feature: grip?.feature ?? null });
      if (!grip) return;
      const figure = grip.isNew ? withFeature(session.figure, grip.feature!, start) : session.figure;
      session.preview(figure);
      const finish = (): void => void session.commit();
      return {
        drag: (pointer) => session.preview(moveFace(figure, grip.feature, subtract(pointer, start))),
        drop: finish,
        click: finish,
        cancel: () => session.rewind(),
      };
    },
    hover(pointer): void {
      const grip = pointer && under(pointer);
      session.marks = { cursor: !grip ? "default" : grip.isNew ? "copy" : "move" };
    },
  };
}
