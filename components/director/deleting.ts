// Deletes the selection, and says what went with it.

import { deleteSelection } from "../../src/authoring/director/selection-edits.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { ruleSentence } from "./words.ts";

const RULES_SHOWN = 3;
export const DELETED_NOTICE = "deleted";

export function deleteWithNotice({ session, notices }: Director): void {
  const names = session.selection.join(", ");
  const { rules, actions } = deleteSelection(session);
  if (!rules.length && !actions) return;
  const lines = rules.slice(0, RULES_SHOWN).map(ruleSentence);
  if (rules.length > RULES_SHOWN) {
    lines.push(localize("…and {count} more.", { count: rules.length - RULES_SHOWN }));
  }
  if (actions) {
    lines.push(
      actions === 1
        ? localize("One action that named it")
        : localize("{count} actions that named it", { count: actions }),
    );
  }
  notices.show({
    key: DELETED_NOTICE,
    kind: "warning",
    text: [localize("Deleted with {names}:", { names }), ...lines].join("\n"),
    actions: [{ id: "undo-delete", label: localize("Undo"), run: () => session.undo() }],
  });
}
