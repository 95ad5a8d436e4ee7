// The editor's "Copy embed".

import { countPoints } from "../../src/authoring/editor/placement.ts";
import { jsonScript } from "../../src/format/markup-writer.ts";
import { copyEmbed } from "../shared/authoring/embed.ts";
import { characterOf } from "../shared/bundled-figures.ts";
import { localize } from "../shared/strings.ts";
import type { Workspace } from "./workspace.ts";

export async function embedFigure(workspace: Workspace): Promise<void> {
  workspace.toolbox.finish();
  const { figure, notices } = workspace;
  if (!countPoints(figure)) {
    return notices.show({
      kind: "warning",
      text: localize("There is nothing to embed yet. Draw something first."),
    });
  }
  const character = await characterOf(figure);
  const markup = character
    ? `<stk-rig character="${character}" gesture="wave"></stk-rig>`
    : `<stk-rig gesture="wave">\n  ${jsonScript(figure)}\n</stk-rig>`;
  await copyEmbed(markup, notices);
}
