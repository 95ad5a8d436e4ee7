// All that the editor can be told to do. Bars, menus, fields and shortcuts take their entries from here.

import { completeFace } from "../../src/authoring/editor/face/actions.ts";
import {
  deleteSelection,
  nudge,
  selectAllShapes,
  selectNeighbour,
} from "../../src/authoring/editor/keyboard-actions.ts";
import { changePart, limbOf, mirrorLimb, seatOnJoint } from "../../src/authoring/editor/part-actions.ts";
import { flipPart } from "../../src/authoring/editor/part-edits.ts";
import { splitSegment } from "../../src/authoring/editor/point-actions.ts";
import type { ToolName } from "../../src/authoring/editor/session.ts";
import {
  copySelected,
  flipSelected,
  paste,
  reorderSelected,
  stampShape,
} from "../../src/authoring/editor/shape-actions.ts";
import { times } from "../../src/math/vec.ts";
import { ARROWS } from "../shared/authoring/arrow-keys.ts";
import type { Command } from "../shared/authoring/commands.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { localize } from "../shared/strings.ts";
import { EDITOR_ICONS } from "./editor-icons.ts";
import { embedFigure } from "./embed-figure.ts";
import { chooseFile, exportFigure, saveFigure } from "./file-actions.ts";
import { importLabel } from "./import-drawing.ts";
import type { Workspace } from "./workspace.ts";

export type Commands = Record<string, Command>;

const PAN_PIXELS = 40;
const ZOOM_STEP = 1.4;
const STAMPING_TOOLS: ToolName[] = ["pencil", "line", "polyline", "rectangle", "ellipse"];

function toolCommands({ session, toolbox }: Workspace): Command[] {
  const tool = (id: ToolName, label: string, icon: string, key: string): Command => (
    { id, label, icon, keys: [key], checked: session.view.tool === id, run: () => toolbox.use(id) }
  );
  const toggle = (id: "snap" | "symmetric", label: string, icon: string, key: string): Command => (
    {
      id,
      label,
      icon,
      keys: [key],
      checked: session.view[id],
      run: () => session.setView({ [id]: !session.view[id] }),
    }
  );
  return [
    tool("select", localize("Select"), ICONS.select, "V"),
    tool("pencil", localize("Pencil"), EDITOR_ICONS.pencil, "P"),
    tool("line", localize("Line"), EDITOR_ICONS.line, "L"),
    tool("polyline", localize("Polyline"), EDITOR_ICONS.polyline, "Y"),
    tool("rectangle", localize("Rectangle"), EDITOR_ICONS.rectangle, "R"),
    tool("ellipse", localize("Ellipse"), EDITOR_ICONS.ellipse, "O"),
    tool("eraser", localize("Eraser"), EDITOR_ICONS.eraser, "E"),
    tool("points", localize("Edit points"), EDITOR_ICONS.points, "N"),
    tool("recolor", localize("Recolour"), EDITOR_ICONS.recolor, "C"),
    tool("face", localize("Face"), EDITOR_ICONS.face, "F"),
    tool("parts", localize("Parts"), ICONS.select, "A"),
    tool("proportions", localize("Proportions"), EDITOR_ICONS.proportions, "J"),
    toggle("snap", localize("Snap to joints"), ICONS.magnet, "S"),
    toggle("symmetric", localize("Draw both sides"), EDITOR_ICONS.symmetric, "B"),
  ];
}

function clipboardCommands(workspace: Workspace): Command[] {
  const { session, toolbox, clipping } = workspace;
  const disabled = !session.view.selection?.shapes.length;
  const copy = (): void => void (workspace.clipping = copySelected(session));
  const pasteClipping = (): void => {
    toolbox.use("select");
    paste(session, workspace.clipping!);
    // The next paste goes beside this one.
    copy();
  };
  const cut = (): void => {
    copy();
    toolbox.use("select");
    deleteSelection(session);
  };
  const duplicate = (): void => {
    toolbox.use("select");
    paste(session, copySelected(session)!);
  };
  return [
    { id: "cut", label: localize("Cut"), icon: EDITOR_ICONS.cut, keys: ["Mod+X"], disabled, run: cut },
    { id: "copy", label: localize("Copy"), icon: ICONS.copy, keys: ["Mod+C"], disabled, run: copy },
    {
      id: "paste",
      label: localize("Paste"),
      icon: ICONS.paste,
      keys: ["Mod+V"],
      disabled: !clipping,
      run: pasteClipping,
    },
    {
      id: "duplicate",
      label: localize("Duplicate"),
      icon: ICONS.copy,
      keys: ["Mod+D"],
      disabled,
      run: duplicate,
    },
  ];
}

function selectionCommands({ session }: Workspace): Command[] {
  const { view: { selection }, currentPart, figure, isArranging } = session;
  const disabled = !selection;
  const flip = (axis: "x" | "y"): void =>
    isArranging ? changePart(session, (part) => flipPart(part, axis)) : flipSelected(session, axis);
  const command = (id: string, label: string, icon: string, keys: string[], run: () => void): Command => (
    { id, label, icon, keys, disabled, run }
  );
  const mirrorLabel = currentPart?.endsWith("leg") ? localize("Mirror leg") : localize("Mirror arm");
  return [
    {
      ...command(
        "delete",
        localize("Delete"),
        ICONS.trash,
        ["Delete", "Backspace"],
        () => deleteSelection(session),
      ),
      disabled: session.view.tool === "face" ? !figure.face : disabled,
    },
    command(
      "forward",
      localize("Bring forward"),
      EDITOR_ICONS.forward,
      ["]"],
      () => reorderSelected(session, 1),
    ),
    command(
      "backward",
      localize("Send backward"),
      EDITOR_ICONS.backward,
      ["["],
      () => reorderSelected(session, -1),
    ),
    command("flip-across", localize("Flip left to right"), ICONS.flipAcross, ["Shift+H"], () => flip("x")),
    command("flip-down", localize("Flip top to bottom"), ICONS.flipDown, ["Shift+V"], () => flip("y")),
    {
      ...command(
        "seat",
        localize("Put on its joint"),
        EDITOR_ICONS.seat,
        ["Shift+J"],
        () => seatOnJoint(session),
      ),
      disabled: disabled || !isArranging,
    },
    {
      ...command("mirror", mirrorLabel, EDITOR_ICONS.mirror, ["M"], () => mirrorLimb(session, currentPart!)),
      disabled: !limbOf(figure, currentPart).length,
    },
  ];
}

/** These have no button, and so need no label. */
function keyCommands({ session, toolbox, board }: Workspace): Command[] {
  const { tool, selection } = session.view;
  const selecting = (select: () => void) => (): void => {
    if (tool !== "points" && tool !== "face") toolbox.use(session.isArranging ? "parts" : "select");
    select();
  };
  const enter = (): void => {
    if (tool === "points") splitSegment(session);
    else if (tool === "face") completeFace(session);
    else if (!toolbox.finish() && STAMPING_TOOLS.includes(tool)) {
      stampShape(session);
    }
  };
  const arrow = (event: Event): void => {
    const { key, shiftKey } = event as KeyboardEvent;
    const direction = ARROWS[key]!;
    if (selection || (tool === "face" && session.figure.face)) {
      nudge(session, times(direction, shiftKey ? 10 : 1));
    } else board.pan(times(direction, -PAN_PIXELS));
  };
  const actions: [keys: string[], run: (event: Event) => void][] = [
    [["Enter"], enter],
    [["."], selecting(() => selectNeighbour(session, 1))],
    [[","], selecting(() => selectNeighbour(session, -1))],
    [["Mod+A"], () => (toolbox.use("select"), selectAllShapes(session))],
    [Object.keys(ARROWS).flatMap((key) => [key, `Shift+${key}`]), arrow],
  ];
  return actions.map(([keys, run]) => ({ id: keys[0], label: "", keys, run }));
}

function historyCommands({ session, toolbox }: Workspace): Command[] {
  const { history, view, marks } = session;
  const isBusy = toolbox.runner.pressed || !!marks.knobs?.length;
  return [
    {
      id: "undo",
      label: localize("Undo"),
      icon: ICONS.undo,
      keys: ["Mod+Z"],
      disabled: !history.canUndo && !isBusy,
      run: () => toolbox.undo(),
    },
    {
      id: "redo",
      label: localize("Redo"),
      icon: ICONS.redo,
      keys: ["Mod+Shift+Z", "Mod+Y"],
      disabled: !history.canRedo,
      run: () => toolbox.redo(),
    },
    // With nothing to cancel, Escape is left to the page, which may have the editor in a dialog.
    {
      id: "escape",
      label: "",
      keys: ["Escape"],
      disabled: !isBusy && !view.selection && !session.feature,
      run: () =>
        toolbox.abandon() || (session.feature ? session.setView({ feature: null }) : session.select(null)),
    },
  ];
}

function openingCommands(workspace: Workspace): Command[] {
  return [
    {
      id: "open",
      label: localize("Open…"),
      icon: ICONS.open,
      keys: ["Mod+O"],
      run: () => chooseFile(workspace, ".stk,.json"),
    },
    {
      id: "import",
      label: importLabel(workspace),
      icon: EDITOR_ICONS.image,
      run: () => chooseFile(workspace, ".svg"),
    },
  ];
}

/** These change nothing, so they work in a read-only editor too. */
function viewingCommands(workspace: Workspace): Command[] {
  const { board, source: { isBlank } } = workspace;
  return [
    {
      id: "save",
      label: localize("Save as .stk"),
      icon: ICONS.save,
      keys: ["Mod+S"],
      run: () => saveFigure(workspace),
    },
    {
      id: "export",
      label: localize("Export…"),
      icon: ICONS.film,
      disabled: isBlank,
      run: () => exportFigure(workspace),
    },
    {
      id: "copy-embed",
      label: localize("Copy embed"),
      icon: ICONS.code,
      run: () => embedFigure(workspace),
    },
    {
      id: "zoom-in",
      label: localize("Zoom in"),
      icon: ICONS.plus,
      keys: ["+", "="],
      run: () => board.zoom(ZOOM_STEP),
    },
    {
      id: "zoom-out",
      label: localize("Zoom out"),
      icon: ICONS.minus,
      keys: ["-"],
      run: () => board.zoom(1 / ZOOM_STEP),
    },
    { id: "zoom-fit", label: localize("Zoom to fit"), icon: ICONS.fit, keys: ["0"], run: () => board.fit() },
  ];
}

export function editorCommands(workspace: Workspace): Commands {
  const { isLocked, toolbox, host } = workspace;
  // A drag holds on to the figure that it started from, so it ends before anything else changes that figure.
  const afterDrag = (command: Command): Command => ({
    ...command,
    run: (event) => toolbox.runner.pressed || command.run(event),
  });
  const edits = [
    ...[toolCommands, clipboardCommands, selectionCommands, keyCommands, openingCommands]
      .flatMap((group) => group(workspace)).map(afterDrag),
    ...historyCommands(workspace),
  ].map((command) => ({ ...command, disabled: isLocked || command.disabled }));
  return Object.fromEntries([...edits, ...viewingCommands(workspace)].map((command) => [
    command.id,
    { ...command, run: (event: Event) => (command.run(event), host.requestUpdate()) },
  ]));
}
