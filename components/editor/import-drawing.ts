// Importing an SVG file into a part, and what the editor says about it.

import { addDrawing } from "../../src/authoring/editor/part-actions.ts";
import { isDrawn, partOf } from "../../src/authoring/editor/placement.ts";
import type { Loss } from "../../src/authoring/editor/svg/loss.ts";
import type { PartName } from "../../src/format/figure.ts";
import { lazy } from "../../src/lazy.ts";
import { emit } from "../shared/events.ts";
import { localize } from "../shared/strings.ts";
import { partName } from "./words.ts";
import type { Workspace } from "./workspace.ts";

const loadImporter = lazy(() => import("../../src/authoring/editor/svg/import-svg.ts"));

function lossName(loss: Loss): string {
  return {
    text: localize("text (convert it to paths first)"),
    images: localize("images"),
    scripts: localize("scripts"),
    animation: localize("animation"),
    gradients: localize("gradients (one colour stands in)"),
    patterns: localize("patterns (grey stands in)"),
    clipping: localize("clipping and masks"),
    filters: localize("filters and blend modes"),
    dashes: localize("dashes"),
    markers: localize("markers"),
    transparency: localize("see-through currentColor (grey or solid ink stands in)"),
    corners: localize("square ends and sharp corners of lines (they are rounded)"),
    overlaps: localize("how some shapes overlap (flatten or simplify them first)"),
    links: localize("links to other files or to missing elements"),
    styles: localize("some style rules or values"),
    encoding: localize("some letters in names (save the file as UTF-8)"),
    damaged: localize("damaged paths or transforms"),
  }[loss];
}

/** The part that an SVG from the menu goes to. */
export function importTarget({ session }: Workspace): PartName {
  return session.view.target ?? session.view.selection?.name ?? "head";
}

export function importLabel(workspace: Workspace): string {
  return localize("Import SVG into {part}…", { part: partName(importTarget(workspace)) });
}

/** Adds the drawing on top of what the part has, and offers to replace that instead. */
export async function importDrawing(
  { session, toolbox, notices, host }: Workspace,
  name: PartName,
  file: string,
  bytes: Uint8Array,
): Promise<void> {
  const { shapes, losses } = (await loadImporter()).importSvg(bytes);
  toolbox.use("select");
  notices.dismiss();
  const wasDrawn = isDrawn(partOf(session.figure, name));
  addDrawing(session, name, shapes);
  const lost = losses.length
    ? localize("{file}: not carried over: {list}.", { file, list: losses.map(lossName).join(", ") })
    : "";
  if (lost) emit(host, "stk-warning", { message: lost });
  const kind = lost ? "warning" : undefined;
  if (!wasDrawn) return void (lost && notices.show({ kind, text: lost }));
  const added = localize("{file} was added on top of {part}.", { file, part: partName(name) });
  const run = (): void => addDrawing(session, name, shapes, { replace: true });
  notices.show({
    kind,
    text: `${added}\n${lost}`.trim(),
    actions: [{ id: "replace-part", label: localize("Replace the part"), run }],
  });
}
