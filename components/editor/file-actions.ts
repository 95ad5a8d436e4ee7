// Files in and out of the editor. A file that cannot be used gives its cause and leaves the drawing alone.

import { partUnder } from "../../src/authoring/editor/tools/pointing.ts";
import type { RecentEntry } from "../../src/authoring/shared/recent-work.ts";
import { refuseNonFigure } from "../../src/authoring/shared/refuse-empty.ts";
import type { Figure } from "../../src/format/figure.ts";
import { MAX_FIGURE_BYTES } from "../../src/format/limits.ts";
import { toProblem } from "../../src/format/problem.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { lazy } from "../../src/lazy.ts";
import type { Vec } from "../../src/math/vec.ts";
import { writeFigure } from "../../src/rig/write-figure.ts";
import { pickFile, readBytes, saveFile } from "../shared/authoring/files.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { localize } from "../shared/strings.ts";
import { importDrawing, importTarget } from "./import-drawing.ts";
import type { Workspace } from "./workspace.ts";

const loadExportDialog = lazy(() => import("../export/dialog.ts"));

async function reporting(
  { host, notices }: Workspace,
  name: string,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const problem = toProblem(error);
    const message = `${name}: ${problem.message}`;
    notices.show({ kind: "error", text: message });
    emit(host, "stk-error", { ...problem, message });
  }
}

export function stkName(fileName: string): string {
  return /\.stk$/i.test(fileName) ? fileName : `${fileName.replace(/\.[^.]*$/, "")}.stk`;
}

async function openFigure(workspace: Workspace, file: File): Promise<void> {
  const { value, warnings } = await readFigure(await readBytes(file, MAX_FIGURE_BYTES));
  refuseNonFigure({ value, warnings });
  workspace.open(value, stkName(file.name));
  workspace.notices.showWarnings(file.name, warnings);
  emitWarnings(workspace.host, warnings);
}

/** A figure replaces the drawing. An SVG joins the part that it is dropped on. */
export function openFile(workspace: Workspace, file: File, droppedAt?: Vec): Promise<void> {
  const isSvg = /\.svgz?$/i.test(file.name) || file.type === "image/svg+xml";
  const name = droppedAt ? partUnder(workspace.session, droppedAt) : importTarget(workspace);
  return reporting(
    workspace,
    file.name,
    async () =>
      isSvg
        ? importDrawing(workspace, name, file.name, await readBytes(file, MAX_FIGURE_BYTES))
        : openFigure(workspace, file),
  );
}

export async function chooseFile(workspace: Workspace, accept: string): Promise<void> {
  const file = await pickFile(accept);
  if (file) await openFile(workspace, file);
}

export function startFrom(
  workspace: Workspace,
  name: string,
  load: () => Figure | Promise<Figure>,
): Promise<void> {
  return reporting(workspace, name, async () => {
    workspace.open(await load(), name === "blank" ? "" : `${name}.stk`, true);
  });
}

export function openRecent(workspace: Workspace, { name, text }: RecentEntry): Promise<void> {
  return reporting(workspace, localize("Recent work"), async () => {
    workspace.open((await readFigure(text)).value, name);
  });
}

export function saveFigure(workspace: Workspace): void {
  workspace.finish();
  saveFile(workspace.fileName, writeFigure(workspace.figure));
}

/** The figure does what the preview shows. */
export function exportFigure(workspace: Workspace): Promise<void> {
  workspace.finish();
  const { host, figure, fileName, preview } = workspace;
  return reporting(workspace, localize("Export"), async () => {
    const name = fileName.replace(/\.stk$/i, "");
    (await loadExportDialog()).openFigureExport(host, { figure, name, ...preview.manner });
  });
}
