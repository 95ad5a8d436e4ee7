// Holds the tool in hand, and keeps the selection to what that tool can work on.

import { boxCorners } from "../../shared/boxes.ts";
import { ToolRunner } from "../../shared/tool.ts";
import { faceTool } from "../face/tool.ts";
import { ellipse } from "../outlines.ts";
import type { EditorSession, Selection, ToolName } from "../session.ts";
import { partsTool, proportionsTool } from "./arranging.ts";
import { boxTool, lineTool, pencilTool, polylineTool } from "./drawing.ts";
import { eraserTool } from "./eraser.ts";
import type { EditorTool } from "./pointing.ts";
import { pointsTool } from "./points.ts";
import { recolorTool } from "./recoloring.ts";
import { selectTool } from "./select.ts";

const TOOLS: Record<ToolName, (session: EditorSession) => EditorTool> = {
  select: selectTool,
  points: pointsTool,
  pencil: pencilTool,
  line: lineTool,
  polyline: polylineTool,
  rectangle: (session) => boxTool(session, boxCorners),
  ellipse: (session) => boxTool(session, ellipse),
  eraser: eraserTool,
  recolor: recolorTool,
  face: faceTool,
  parts: partsTool,
  proportions: proportionsTool,
};

function selectionFor(tool: ToolName, selection: Selection | null): Selection | null {
  if (!selection) return null;
  const { name, shapes } = selection;
  if (tool === "parts") return { name, shapes: [] };
  if (!shapes.length || (tool !== "select" && tool !== "points")) return null;
  return { name, shapes: tool === "points" ? shapes.slice(0, 1) : shapes };
}

export class Toolbox {
  readonly runner: ToolRunner;
  readonly #session: EditorSession;
  #tool: EditorTool;

  constructor(session: EditorSession) {
    this.#session = session;
    this.#tool = TOOLS[session.view.tool](session);
    this.runner = new ToolRunner(this.#tool);
  }

  use(tool: ToolName): void {
    const session = this.#session;
    this.runner.use(this.#tool = TOOLS[tool](session));
    session.marks = {};
    session.setView({ tool, feature: null, selection: selectionFor(tool, session.view.selection) });
  }

  /** Keeps a polyline that is under way. Says whether there was one. */
  finish(): boolean {
    return this.#tool.finish?.(true) ?? false;
  }

  /** Drops whatever is under way. Says whether there was anything. */
  abandon(): boolean {
    const wasPressed = this.runner.cancel();
    return this.#tool.finish?.(false) || wasPressed;
  }

  /** Half-done work goes first, and then whole steps. */
  undo(): void {
    if (!this.abandon()) this.#session.undo();
  }

  redo(): void {
    this.abandon();
    this.#session.redo();
  }
}
