// Everything that the director can be told to do. Buttons, menus, tooltips and shortcuts all come from here.

import type { Spawnable } from "../../src/authoring/director/palette.ts";
import { OBJECT_TYPES, objectPart } from "../../src/authoring/director/parts.ts";
import {
  deleteAction,
  duplicateSelection,
  flipSelection,
  restackSelection,
} from "../../src/authoring/director/selection-edits.ts";
import type { Command } from "../shared/authoring/commands.ts";
import { localize } from "../shared/strings.ts";
import { deleteWithNotice } from "./deleting.ts";
import type { Director, Drawer } from "./director.ts";
import { actionIcon, DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { startPosing } from "./pose-panel.ts";
import { addAction } from "./queue-panel.ts";
import { startRule } from "./rules-panel.ts";
import { startLine } from "./script-panel.ts";
import type { Shelf } from "./toolbox.ts";

type Unnamed = Omit<Command, "id">;

const ZOOM_STEP = 1.25;

function fileCommands(director: Director) {
  const { files, session } = director;
  return {
    new: { label: localize("New scene"), icon: ICONS.blank, run: () => files.clear() },
    open: {
      label: localize("Open…"),
      icon: ICONS.open,
      keys: ["Mod+O"],
      run: () => director.browse(".json,.stk,.txt,.mmd"),
    },
    save: { label: localize("Save as a file"), icon: ICONS.save, keys: ["Mod+S"], run: () => files.save() },
    export: { label: localize("Export…"), icon: ICONS.film, run: () => files.export() },
    embed: { label: localize("Copy embed"), icon: ICONS.code, run: () => files.copyEmbed() },
    undo: {
      label: localize("Undo"),
      icon: ICONS.undo,
      keys: ["Mod+Z"],
      disabled: !session.canUndo,
      run: () => session.undo(),
    },
    redo: {
      label: localize("Redo"),
      icon: ICONS.redo,
      keys: ["Mod+Shift+Z", "Mod+Y"],
      disabled: !session.canRedo,
      run: () => session.redo(),
    },
  } satisfies Record<string, Unnamed>;
}

function modeCommands({ stage }: Director) {
  const { mode } = stage;
  return {
    edit: {
      label: localize("Edit"),
      icon: ICONS.edit,
      keys: ["E"],
      checked: mode === "edit",
      run: () => stage.reset(),
    },
    direct: {
      label: localize("Direct"),
      icon: ICONS.direct,
      keys: ["D"],
      checked: mode === "direct",
      run: () => stage.pause(),
    },
    play: {
      label: stage.isPlaying ? localize("Pause") : stage.isAtEnd ? localize("Replay") : localize("Play"),
      icon: stage.isPlaying ? ICONS.pause : ICONS.play,
      keys: ["Space"],
      run: () => stage.toggle(),
    },
    stepBack: { label: localize("Previous frame"), keys: [","], run: () => stage.step(-1) },
    stepOn: { label: localize("Next frame"), keys: ["."], run: () => stage.step(1) },
  } satisfies Record<string, Unnamed>;
}

function toolCommands(director: Director) {
  const { tools, input } = director;
  const shelf = (type: Shelf): Unnamed => {
    const { tool, palette } = objectPart({ type });
    const stock: Spawnable[] = Object.values(palette);
    return {
      label: localize(tool.label),
      icon: tool.icon,
      keys: [tool.key],
      checked: tools.name === type,
      run(event): void {
        // Its key, pressed again, goes along the shelf.
        const next = stock[(stock.indexOf(tools.chosen[type]) + 1) % stock.length];
        tools.place(type, tools.name === type && event.type === "keydown" ? next : undefined);
        director.panels.focusCanvas();
        if (!(event as UIEvent).detail) input.offerGhost();
      },
    };
  };
  return {
    select: {
      label: localize("Select"),
      icon: ICONS.select,
      keys: ["V"],
      checked: tools.name === "select",
      run: () => tools.select(),
    },
    hand: {
      label: localize("Pan"),
      icon: ICONS.hand,
      keys: ["H"],
      checked: tools.name === "hand",
      run: () => tools.hand(),
    },
    ...Object.fromEntries(OBJECT_TYPES.map((type) => [type, shelf(type)])) as Record<Shelf, Unnamed>,
  } satisfies Record<string, Unnamed>;
}

function viewCommands(director: Director) {
  const { lens, session } = director;
  const drawer = (name: Drawer, label: string, icon: string, keys?: string[]): Unnamed => ({
    label,
    icon,
    keys,
    checked: name === "scene" ? undefined : director.drawer === name,
    run: () => director.openDrawer(director.drawer === name ? null : name),
  });
  return {
    objects: drawer("objects", localize("Objects"), ICONS.objects, ["O"]),
    script: drawer("script", localize("Script"), ICONS.script, ["L"]),
    rules: drawer("rules", localize("Rules"), ICONS.rule, ["R"]),
    scene: drawer("scene", localize("Scene settings"), ICONS.sliders),
    zoomIn: {
      label: localize("Zoom in"),
      icon: ICONS.plus,
      keys: ["+", "="],
      run: () => lens.zoom(ZOOM_STEP),
    },
    zoomOut: {
      label: localize("Zoom out"),
      icon: ICONS.minus,
      keys: ["-"],
      run: () => lens.zoom(1 / ZOOM_STEP),
    },
    fit: { label: localize("Zoom to fit"), icon: ICONS.fit, keys: ["0"], run: () => director.fit() },
    snapping: {
      label: localize("Snapping"),
      checked: session.snapping,
      run: () => session.set({ snapping: !session.snapping }),
    },
    trails: {
      label: localize("Paths already walked"),
      checked: session.showsTrails,
      run: () => session.set({ showsTrails: !session.showsTrails }),
    },
  } satisfies Record<string, Unnamed>;
}

function selectionCommands(director: Director) {
  const { session, stage } = director;
  const disabled = !session.selection.length;
  const noActor = !session.actor;
  return {
    walk: {
      label: localize("Walk somewhere"),
      icon: actionIcon("walk_to"),
      keys: ["W"],
      disabled: noActor,
      run: () => (director.tools.select(), stage.pause()),
    },
    say: {
      label: localize("Say something"),
      icon: actionIcon("speak"),
      disabled: noActor,
      run: () => session.writesScript ? startLine(director, session.actor!.id) : addAction(director, "speak"),
    },
    pose: {
      label: localize("Strike a pose"),
      icon: actionIcon("pose"),
      keys: ["P"],
      disabled: noActor,
      run: () => startPosing(director),
    },
    newRule: {
      label: localize("New rule"),
      icon: ICONS.rule,
      keys: ["Shift+R"],
      disabled: !session.run.state.actors.length,
      run: () => startRule(director),
    },
    flip: {
      label: localize("Flip"),
      icon: ICONS.flipAcross,
      keys: ["F"],
      disabled,
      run: () => flipSelection(session),
    },
    duplicate: {
      label: localize("Duplicate"),
      icon: ICONS.copy,
      keys: ["Mod+D"],
      disabled,
      run: () => duplicateSelection(session),
    },
    front: {
      label: localize("Bring to front"),
      icon: ICONS.front,
      keys: ["]"],
      disabled,
      run: () => restackSelection(session, "front"),
    },
    back: {
      label: localize("Send to back"),
      icon: ICONS.back,
      keys: ["["],
      disabled,
      run: () => restackSelection(session, "back"),
    },
    // It comes first, so that Delete after a click on a waypoint does not take the whole actor.
    deleteAction: {
      label: localize("Delete this action"),
      keys: ["Delete", "Backspace"],
      disabled: !session.openAction,
      run: () => deleteAction(session, session.openAction!),
    },
    delete: {
      label: localize("Delete"),
      icon: ICONS.trash,
      keys: ["Delete", "Backspace"],
      disabled,
      run: () => deleteWithNotice(director),
    },
    selectAll: {
      label: localize("Select all"),
      keys: ["Mod+A"],
      run: () => session.select(session.scene.objects.map(({ id }) => id)),
    },
  } satisfies Record<string, Unnamed>;
}

/** Escape undoes one level at a time: the drag, the tool, the panel in focus, the selection. */
function backOut(director: Director): Unnamed {
  const { session, tools, panels } = director;
  const steps: [boolean, () => unknown][] = [
    [tools.runner.pressed, () => (tools.runner.cancel(), director.refresh())],
    [tools.name !== "select", () => tools.select()],
    [panels.hasFocus, () => panels.focusCanvas()],
    [session.selection.length > 0, () => session.select([])],
    [director.drawer !== null, () => director.openDrawer(null)],
  ];
  const step = steps.find(([applies]) => applies);
  return { label: localize("Cancel"), keys: ["Escape"], disabled: !step, run: () => step![1]() };
}

function unnamedCommands(director: Director) {
  return {
    ...fileCommands(director),
    ...modeCommands(director),
    ...toolCommands(director),
    ...viewCommands(director),
    ...selectionCommands(director),
    cancel: backOut(director),
  };
}

export type Commands = Record<keyof ReturnType<typeof unnamedCommands>, Command>;

export function directorCommands(director: Director): Commands {
  const named = Object.entries(unnamedCommands(director)).map(([id, command]) => [id, { id, ...command }]);
  return Object.fromEntries(named);
}
