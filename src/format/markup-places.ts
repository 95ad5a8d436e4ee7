// Restates the scene reader's messages by the tags that the scene came from. It loads with the first message.

import { type Problem, problemAt } from "./problem.ts";

/** Keys of a scene that markup has another name for. */
const ATTRIBUTE_NAMES = new Map([["id", "name"], ["figure", "src"], ["trigger.type", "when"]]);

function causeOf({ message, path }: Problem): string {
  return path ? message.slice(path.length + 2) : message;
}

/** `labels` has a tag's label for the path of each object, rule, action and figure. */
export function placeInMarkup(problem: Problem, labels: Map<string, string>, scriptLabel: string): Problem {
  const cause = causeOf(problem).replace(/(objects|rules)\[\d+\]/g, (path) => labels.get(path) ?? path);
  const [, owner, key] =
    /^(\w+\[\d+\](?:\.actions\[\d+\])?|figures\.[^.]+)\.?(.*)/s.exec(problem.path ?? "") ?? [];
  const label = labels.get(owner);
  if (!label) return problemAt(cause, problem.path ? { path: `${scriptLabel}, ${problem.path}` } : {});
  if (!key || owner.startsWith("figures")) {
    return problemAt(cause, { path: key ? `${label}, ${key}` : label });
  }
  const attribute = ATTRIBUTE_NAMES.get(key) ??
    key.replace(/^trigger\.(params\.?)?|[.[].*/g, "").replaceAll("_", "-");
  return problemAt(cause, { path: attribute ? `${label}, attribute ${attribute}` : label });
}
