// Finds the page's move that a lone rig's `gesture` names. It loads only in a page that has moves.

import { LOOP_NAMES } from "../../src/animation/activity.ts";
import { moveClip } from "../../src/features/moves/index.ts";
import { matchName } from "../../src/format/names.ts";
import { pageLibrary } from "../shared/page-moves.ts";
import { loadMessages } from "../shared/typos.ts";
import type { RigMove } from "./performer.ts";

/** Gives the move, or a warning. One that cannot be read gives nothing, since its tag has said why. */
export async function findMove(gesture: string): Promise<{ move?: RigMove; warning?: string }> {
  const library = pageLibrary();
  const name = matchName(gesture, [...library.keys()]);
  if (!name) {
    const { choiceMessage } = await loadMessages();
    return { warning: choiceMessage("gesture", gesture, [...LOOP_NAMES, ...library.keys()]) };
  }
  const data = await library.get(name)!().catch(() => undefined);
  return { move: data && { name, data, clip: moveClip(data) } };
}
