// Moves in an actor's queue: the button that saves a run of poses as one, and the fields that name and retime it.

import { html, nothing, type TemplateResult } from "lit";
import {
  moveNameFault,
  moveNameOf,
  poseRun,
  renameMove,
  retimeKey,
  savePosesAsMove,
  setMove,
  SHORTEST_GAP,
  stretchMove,
} from "../../src/authoring/director/move-edits.ts";
import type { LiveActor } from "../../src/engine/state.ts";
import type { Action } from "../../src/format/action.ts";
import { MAX_SECONDS } from "../../src/format/limits.ts";
import type { Move } from "../../src/format/move.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { numberField, textField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { disclosure } from "./side-panel.ts";
import { nameFaultText } from "./words.ts";

/** A move with more keys than this came from a file, and is retimed only as a whole. */
const MOST_LISTED_KEYS = 40;
const SECONDS = { min: SHORTEST_GAP, max: MAX_SECONDS, step: 0.1 };

/** For the pose at `index`. */
export function saveMoveButton(director: Director, actor: LiveActor, index: number): TemplateResult {
  const { session, panels } = director;
  const { start, end } = poseRun(actor.source.actions!, index);
  const count = end - start;
  return commandButton({
    id: "save-move",
    label: count > 1 ? localize("Save {count} poses as a move", { count }) : localize("Save as a move"),
    run(): void {
      if (!session.commit(savePosesAsMove(session.scene, actor.id, index, actor.figure))) return;
      session.set({ openAction: { actor: actor.id, index: start } });
      panels.focusSoon("[name=move-name]");
    },
  }, { kind: "quiet" });
}

/** Nothing, unless the action plays one of the scene's moves. */
export function moveFields({ session, notices, panels }: Director, action: Action): unknown {
  const name = moveNameOf(session.scene, action);
  if (name === undefined) return nothing;
  const move = session.scene.moves![name];
  const change = (changed: Move): void => void session.commit(setMove(session.scene, name, changed));
  const rename = (typed: string): void => {
    const to = typed.trim();
    const fault = moveNameFault(session.scene, to, name);
    if (!fault) return void session.commit(renameMove(session.scene, name, to));
    notices.show({ kind: "error", text: nameFaultText(fault, to) });
  };
  const remove = (): void => {
    session.commit(renameMove(session.scene, name));
    session.set({ openAction: null });
    panels.focusSoon("[data-command=add-action]");
  };
  const keyFields = move.keys.length > MOST_LISTED_KEYS ? [] : move.keys.map(({ at }, index) =>
    numberField({
      label: localize("Seconds to pose {number}", { number: index + 1 }),
      name: `move-key-${index}`,
      value: at - (move.keys[index - 1]?.at ?? 0),
      ...SECONDS,
      onChange: (seconds) => change(retimeKey(move, index, seconds)),
    })
  );
  return html`
    <hr class="divider" />
    <p class="muted">${localize("Anyone can do this move: it is in the list of gestures.")}</p>
    ${textField({ label: localize("Move's name"), name: "move-name", value: name, onChange: rename })}
    ${numberField({
      label: localize("Length in seconds"),
      name: "move-length",
      value: move.keys[move.keys.length - 1].at,
      ...SECONDS,
      onChange: (seconds) => change(stretchMove(move, seconds)),
    })}
    ${keyFields.length > 1 ? disclosure(localize("Timing of each pose"), keyFields) : nothing}
    ${commandButton({ id: "delete-move", label: localize("Delete this move everywhere"), run: remove }, {
      kind: "quiet",
    })}
  `;
}
