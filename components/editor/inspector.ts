// The fields beside the drawing. Which ones show depends on the tool and the selection.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ToolName } from "../../src/authoring/editor/session.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { faceFields } from "./face-fields.ts";
import { partFields, proportionFields } from "./part-fields.ts";
import { recolorFields } from "./recolor-fields.ts";
import { penFields, shapeFields } from "./shape-fields.ts";
import type { Workspace } from "./workspace.ts";

const TOOL_FIELDS: Partial<Record<ToolName, typeof penFields>> = {
  parts: partFields,
  proportions: proportionFields,
  face: faceFields,
  recolor: recolorFields,
};

export function inspector(workspace: Workspace, commands: Commands): TemplateResult {
  const { tool, selection } = workspace.session.view;
  const fields = TOOL_FIELDS[tool] ?? (selection?.shapes.length ? shapeFields : penFields);
  // Keyed, so that other fields start scrolled to their top.
  return html`${
    keyed(
      fields,
      html`
        <div class="inspector stack" role="group" aria-label=${localize("Properties")}>${fields(
          workspace,
          commands,
        )}</div>
      `,
    )
  }`;
}
