// The fields beside the drawing. Which ones show depends on the tool and the selection.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { partFields, proportionFields } from "./part-fields.ts";
import { penFields, shapeFields } from "./shape-fields.ts";
import type { Workspace } from "./workspace.ts";

export function inspector(workspace: Workspace, commands: Commands): TemplateResult {
  const { tool, selection } = workspace.session.view;
  const fields = tool === "parts"
    ? partFields
    : tool === "proportions"
    ? proportionFields
    : selection?.shapes.length
    ? shapeFields
    : penFields;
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
