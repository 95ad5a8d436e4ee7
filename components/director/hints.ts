// What the director says about what to do next: the empty stage's welcome, and the line over the tools.

import { html, nothing, type TemplateResult } from "lit";
import { objectPart } from "../../src/authoring/director/parts.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { icon } from "../shared/authoring/icons.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import type { Director } from "./director.ts";
import { DIRECTOR_ICONS } from "./icons.ts";

export function emptyStage({ actor, open }: Commands): TemplateResult {
  const add = {
    ...actor,
    id: "first-actor",
    label: localize("Add a stickman"),
    keys: undefined,
    checked: undefined,
  };
  const browse = { ...open, id: "first-open", label: localize("Open a scene"), keys: undefined };
  return html`
    <div class="welcome">
      <p class="title">${localize("The stage is yours")}</p>
      <p>${localize("Put a stickman on it, show it where to go, and press Play.")}</p>
      <div class="panel bar">
        ${commandButton(add, { labelled: true, kind: "primary" })} ${commandButton(browse, {
          labelled: true,
        })}
      </div>
    </div>
  `;
}

function hintOf({ tools, session, stage }: Director): string {
  const name = session.actor?.id;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (tools.name === "pick") return tools.prompt;
  if (tools.name === "pose") return localize("Drag the hands, feet, hips and head.");
  const own = tools.shelf && objectPart({ type: tools.shelf }).tool.hint;
  if (own) return localize(own);
  if (tools.shelf) {
    return isTouch
      ? localize("Tap the stage to place it.")
      : localize("Click the stage to place it, or use the arrow keys and Enter.");
  }
  if (tools.name === "hand" || !session.run.state.actors.length) return "";
  if (stage.mode === "play") {
    return name
      ? localize("Choose a spot to send {name} there, or drag anything to throw it.", { name })
      : localize("Drag a stickman or a prop to throw it.");
  }
  if (stage.mode === "edit") {
    return name ? localize("Switch to Direct to show {name} where to go.", { name }) : "";
  }
  if (!name) return localize("Select a stickman to direct.");
  return isTouch
    ? localize("Tap the ground to send {name} there.", { name })
    : localize("Click the ground to send {name} there. Shift runs, Alt jumps.", { name });
}

export function hintLine(director: Director): TemplateResult {
  const hint = hintOf(director);
  // On a narrow stage the Direct button has only its icon, and a finger gets no tooltip.
  const namesDirect = hint && director.stage.mode === "edit" && director.tools.name === "select";
  return html`<p class="hint" role="status">${
    namesDirect ? icon(DIRECTOR_ICONS.direct) : nothing
  }${hint}</p>`;
}
