// The pose tool's panel: a button for each handle, which the arrow keys move.

import { html, type TemplateResult } from "lit";
import { nudgeHandle, poseStudy } from "../../src/authoring/director/pose-tool.ts";
import { POSE_HANDLES } from "../../src/format/action.ts";
import { times } from "../../src/math/vec.ts";
import { ARROWS, nudgeOf } from "../shared/authoring/arrow-keys.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { choiceLabel } from "./words.ts";

/** Without an `index`, the first drag adds a new pose. */
export function startPosing({ session, tools }: Director, index?: number): void {
  session.set({ openAction: index === undefined ? null : { actor: session.actor!.id, index } });
  tools.pose();
}

export function posePanel(director: Director): TemplateResult {
  const { session, tools } = director;
  const isKept = poseStudy(session)?.index === session.openAction?.index;
  const handles = POSE_HANDLES.map((handle) => {
    const nudge = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      nudgeHandle(session, handle, times(arrow, nudgeOf(event)));
    };
    return html`
      <button type="button" class="button quiet" data-handle=${handle} @keydown=${nudge} @focus=${() =>
        session.show({ handle })}>
        ${choiceLabel(handle)}
      </button>
    `;
  });
  return html`
    <div class="stack by-keys">
      <p class="muted">${localize("With a keyboard, choose a part and use the arrow keys.")}</p>
      <div class="pair">${handles}</div>
    </div>
    <div class="pair">
      ${commandButton({
        id: "next-pose",
        label: localize("Next pose"),
        disabled: !isKept,
        run: () => startPosing(director),
      }, { kind: "quiet" })}
      ${commandButton({ id: "pose-done", label: localize("Done"), run: () => tools.select() }, {
        kind: "primary",
      })}
    </div>
  `;
}
