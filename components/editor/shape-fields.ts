// Fields for drawing: where new shapes go, their style, and the selected shapes.

import { html, nothing, type TemplateResult } from "lit";
import { selectedPoint, withPoint } from "../../src/authoring/editor/point-actions.ts";
import { type Color, replaceColor } from "../../src/authoring/editor/recolor.ts";
import type { EditorSession, Selection, Style } from "../../src/authoring/editor/session.ts";
import {
  reassignSelected,
  reframeSelected,
  restyle,
  selectedShapes,
  selectionFrame,
} from "../../src/authoring/editor/shape-actions.ts";
import { DEFAULT_LINE_WIDTH } from "../../src/format/figure.ts";
import { colorField } from "../shared/authoring/color-field.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { numberField, sliderField, switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { EDITOR_ICONS } from "./editor-icons.ts";
import { buttonRow, mirrorButton, partField } from "./part-fields.ts";
import type { Workspace } from "./workspace.ts";

export const RECOLOR_OFFER = "recolor";
const WIDEST_LINE = 80;
/** The colours that a selection had before any was tried on it. */
const firstColors = new WeakMap<Selection, Pick<Style, "color" | "fill">>();

/** Having changed one shape's colour, the user may well want the rest to follow. */
function offerToRecolor({ session, notices }: Workspace, from: Color, to: Color): void {
  const { figure, view: { shades } } = session;
  if (replaceColor(figure, from, to, shades) === figure) return;
  const run = (): void => void session.commit(replaceColor(session.figure, from, to, shades));
  notices.show({
    text: localize("Other shapes have that colour too."),
    actions: [{ id: "recolor-all", label: localize("Change them all"), run }],
    key: RECOLOR_OFFER,
  });
}

function styleFields(workspace: Workspace, style: Style, canFill: boolean): TemplateResult {
  const { session } = workspace;
  const { color, fill, closed, width = DEFAULT_LINE_WIDTH } = style;
  const set = (change: Partial<Style>): void => void session.commit(restyle(session, change));
  const setColor = (key: "color" | "fill", to: Color): void => {
    const { selection } = session.view;
    const from = selection && (firstColors.get(selection) ?? { color, fill: fill ?? color });
    set({ [key]: to });
    if (!from) return;
    firstColors.set(selection, from);
    offerToRecolor(workspace, from[key], key === "fill" ? to ?? color : to);
  };
  const isFilled = fill !== "none";
  // An outline of no width is a plain fill, but a line of no width could not be seen.
  const thinnest = closed && isFilled ? 0 : 1;
  return html`
    ${colorField({
      name: "color",
      label: localize("Colour"),
      value: color,
      onChange: (color) => setColor("color", color),
    })}
    ${sliderField({
      name: "width",
      label: localize("Width"),
      value: width,
      min: Math.min(thinnest, width),
      max: Math.max(WIDEST_LINE, width),
      onInput: (width) => session.preview(restyle(session, { width })),
      onChange: (width) => set({ width }),
    })}
    ${switchField({
      name: "closed",
      label: localize("Closed"),
      value: closed,
      onChange: (closed) => set({ closed }),
    })}
    ${canFill
      ? switchField({
        name: "filled",
        label: localize("Filled"),
        value: isFilled,
        onChange: (filled) => set({ fill: filled ? undefined : "none" }),
      })
      : nothing}
    ${canFill && isFilled
      ? colorField({
        name: "fill",
        label: localize("Fill"),
        value: fill,
        unset: { label: localize("Same as the line"), icon: EDITOR_ICONS.same },
        onChange: (fill) => setColor("fill", fill),
      })
      : nothing}
  `;
}

export function penFields(workspace: Workspace, commands: Commands): TemplateResult {
  const { session } = workspace;
  const { style, target, alone, symmetric } = session.view;
  return html`
    ${partField(
      localize("Draw on"),
      target,
      localize("Nearest part"),
      (target) => session.setView({ target }),
    )}
    ${target
      ? switchField({
        name: "alone",
        label: localize("By itself"),
        value: alone,
        onChange: (alone) => session.setView({ alone }),
      })
      : nothing}
    ${styleFields(workspace, style, true)}
    ${switchField({
      name: "symmetric",
      label: commands.symmetric.label,
      value: symmetric,
      disabled: !!session.alone,
      onChange: (symmetric) => session.setView({ symmetric }),
    })}
    ${mirrorButton(commands)}
  `;
}

function geometryFields(session: EditorSession): TemplateResult[] {
  const point = selectedPoint(session);
  const frame = selectionFrame(session)!;
  const labels = { x: localize("X"), y: localize("Y"), width: localize("W"), height: localize("H") };
  if (point) {
    return (["x", "y"] as const).map((key) =>
      numberField({
        name: `point-${key}`,
        label: labels[key],
        value: point[key],
        onChange: (value) =>
          session.commit(withPoint(session, session.view.selection!.point!, { ...point, [key]: value })),
      })
    );
  }
  return (["x", "y", "width", "height"] as const).map((key) =>
    numberField({
      name: `shape-${key}`,
      label: labels[key],
      value: frame[key],
      ...(key.length > 1 && { min: 1, disabled: frame[key] < 0.01 }),
      onChange: (value) => reframeSelected(session, () => ({ [key]: value })),
    })
  );
}

export function shapeFields(workspace: Workspace, commands: Commands): TemplateResult {
  const { session } = workspace;
  const shapes = selectedShapes(session);
  const shown = shapes.find((shape) => shape.closed) ?? shapes[0];
  const buttons = ["backward", "forward", "flip-across", "flip-down", "duplicate", "delete"];
  return html`
    ${buttonRow(buttons.map((id) => commandButton(commands[id])))}
    ${partField(
      localize("Part"),
      session.view.selection!.name,
      null,
      (name) => reassignSelected(session, name!),
    )}
    ${styleFields(workspace, shown, shown.closed)}
    ${session.figure.face && session.view.selection!.name === "head"
      ? switchField({
        name: "over-face",
        label: localize("Over the face"),
        value: !!shown.over_face,
        onChange: (isOver) => session.commit(restyle(session, { over_face: isOver || undefined })),
      })
      : nothing}
    <div class="pairs">${geometryFields(session)}</div>
  `;
}
