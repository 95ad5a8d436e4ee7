// Reads a lone rig's <stk-action> children, and words what is wrong with them as a stage would.

import { readActions } from "../../src/core/scenes.ts";
import { FEATURES } from "../../src/features/index.ts";
import type { Action } from "../../src/format/action.ts";
import { collectTags } from "../../src/format/markup.ts";
import { type Problem, type ReadResult, toProblem } from "../../src/format/problem.ts";

export async function readActionTags(rig: Element, id: string): Promise<ReadResult<Action[]>> {
  const { root, warnings } = collectTags(FEATURES, rig);
  const labels = new Map(root.actions.map(({ label }, index) => [`actions[${index}]`, label]));
  const place = async (problem: Problem): Promise<Problem> => {
    const places = await import("../../src/format/markup-places.ts").catch(() => undefined);
    return places?.placeInMarkup(problem, labels, root.label) ?? problem;
  };
  const read = await readActions(root.actions.map(({ fields }) => fields), [id]).catch(async (error) => {
    throw Object.assign(error, await place(toProblem(error)));
  });
  // The rig itself reports any other content.
  const aboutActions = warnings.filter(({ path }) => path?.startsWith("<stk-action>"));
  return { value: read.value, warnings: [...aboutActions, ...await Promise.all(read.warnings.map(place))] };
}
