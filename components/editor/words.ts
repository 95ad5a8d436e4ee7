// What the editor calls things. Each is a function, so that a page's own strings apply at once.

import { missingFeatures } from "../../src/authoring/editor/face/actions.ts";
import { countPoints } from "../../src/authoring/editor/placement.ts";
import type { EditorSession, ToolName } from "../../src/authoring/editor/session.ts";
import type { Figure, PartName, Proportions } from "../../src/format/figure.ts";
import { localize } from "../shared/strings.ts";

export function partName(name: PartName): string {
  return {
    head: localize("Head"),
    torso: localize("Torso"),
    left_upper_arm: localize("Left upper arm"),
    left_lower_arm: localize("Left lower arm"),
    right_upper_arm: localize("Right upper arm"),
    right_lower_arm: localize("Right lower arm"),
    left_upper_leg: localize("Left upper leg"),
    left_lower_leg: localize("Left lower leg"),
    right_upper_leg: localize("Right upper leg"),
    right_lower_leg: localize("Right lower leg"),
  }[name];
}

export function proportionNames(): Record<keyof Proportions, string> {
  return {
    torso_length: localize("Torso"),
    upper_arm_length: localize("Upper arm"),
    lower_arm_length: localize("Lower arm"),
    upper_leg_length: localize("Upper leg"),
    lower_leg_length: localize("Lower leg"),
  };
}

function faceHint(figure: Figure): string {
  const [next] = missingFeatures(figure);
  if (!next) return localize("Drag an eye, the mouth or the whole face");
  return next === "mouth" ? localize("Press where the mouth goes") : localize("Press where an eye goes");
}

/** One line under the drawing that says what to do next. */
export function hint({ view, figure, alone }: EditorSession): string {
  const hints: Partial<Record<ToolName, string>> = {
    select: view.selection ? "" : localize("Pick a shape to move, resize or recolour it"),
    points: view.selection
      ? localize("Drag a point, or press the line to add one")
      : localize("Pick a shape to edit its points"),
    polyline: localize("Press each corner, and the last one twice"),
    eraser: localize("Rub over a shape to remove it"),
    recolor: localize("Press a colour to replace it everywhere"),
    face: faceHint(figure),
    parts: view.selection ? "" : localize("Pick a part to move, turn, scale or flip it"),
    proportions: localize("Drag a joint to lengthen its bone"),
  };
  const invitation = alone || countPoints(figure)
    ? ""
    : localize("Draw over the grey figure, and it comes alive");
  return hints[view.tool] ?? invitation;
}

/** For screen readers. */
export function describeSelection({ view: { selection }, feature }: EditorSession): string {
  if (feature) {
    return {
      left_eye: localize("Left eye"),
      right_eye: localize("Right eye"),
      mouth: localize("Mouth"),
    }[feature];
  }
  if (!selection) return "";
  const { name, shapes, point } = selection;
  const values = {
    part: partName(name),
    shape: shapes.map((index) => index + 1).join(", "),
    point: (point ?? 0) + 1,
  };
  if (point !== undefined) return localize("{part}, shape {shape}, point {point}", values);
  return shapes.length ? localize("{part}, shape {shape}", values) : values.part;
}
