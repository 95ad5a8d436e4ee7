// Reads a lone rig's <stk-action> children, and words what is wrong with them as a stage would.

import { readActions } from "../../src/core/scenes.ts";
import { FEATURES } from "../../src/features/index.ts";
import { collectTags } from "../../src/format/markup.ts";
import { type Problem, toProblem } from "../../src/format/problem.ts";
import type { ReadActions } from "../../src/format/read-action.ts";
import { pageLibrary } from "../shared/page-moves.ts";

export async function readActionTags(rig: Element, id: string): Promise<ReadActions> {
  const { root, warnings } = collectTags(FEATURES, rig);
  const labels = new Map(root.actions.map(({ label }, index) => [`actions[${index}]`, label]));
  const place = async (problem: Problem): Promise<Problem> => {
    const places = await import("../../src/format/markup-places.ts").catch(() => undefined);
    return places?.placeInMarkup(problem, labels, root.label) ?? problem;
  };
  const read = await readActions(root.actions.map(({ fields }) => fields), [id], undefined, pageLibrary())
    .catch(async (error) => {
      throw Object.assign(error, await place(toProblem(error)));
    });
  // The rig itself reports any other content.
  const aboutActions = warnings.filter(({ path }) => path?.startsWith("<stk-action>"));
  return { ...read, warnings: [...aboutActions, ...await Promise.all(read.warnings.map(place))] };
}
