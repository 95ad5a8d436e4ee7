// Finds the place in the playground's text that one of the kit's errors or warnings is about.

import { findNodeAtLocation, parseTree } from "jsonc-parser";
import type { Problem } from "stk-kit/core";
import { type Range, rangeOf } from "./markup-preview.ts";

/** As in `<stk-action> 2 of <stk-rig name="ada">`; a tag with no name has a number. */
const TAG_LABEL = /(?:<stk-action> (\d+) of )?<(stk-[a-z]+)(?: name="(.*?)")?>(?: (\d+))?/;
/** A lone rig names its action tags as a list. */
const LISTED_ACTION = /^actions\[(\d+)\](?:\.(\w+))?/;

function atPosition(source: string, line: number, column = 1, from = 0): Range {
  const lines = source.slice(from).split("\n", line - 1);
  const start = from + lines.reduce((sum, text) => sum + text.length + 1, 0) + column - 1;
  return { start, end: start + 1 };
}

/** From the column to the end of its word. */
export function locateInStory(source: string, { line, column }: Problem): Range | undefined {
  if (!line) return;
  const { start } = atPosition(source, line, column);
  return { start, end: start + /^[^\s:,)]*/.exec(source.slice(start))![0].length };
}

/** The value at the path, or the nearest one around it if that is missing. */
export function locateInJson(source: string, { path = "", line, column }: Problem): Range | undefined {
  if (line) return atPosition(source, line, column);
  const tree = parseTree(source);
  const steps = [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => index ? Number(index) : key);
  for (; tree && steps.length; steps.pop()) {
    const node = findNodeAtLocation(tree, steps);
    if (node) return { start: node.offset, end: node.offset + node.length };
  }
}

function labelled(reporter: Element, label: RegExpExecArray): Element | undefined {
  const [, action, tag, name, number = 1] = label;
  const candidates = [...reporter.querySelectorAll(tag)];
  const owner = name === undefined
    ? candidates[Number(number) - 1]
    : candidates.findLast((candidate) => candidate.getAttribute("name") === name);
  return action ? (owner ?? reporter).querySelectorAll("stk-action")[Number(action) - 1] : owner;
}

/** `reporter` is the element that fired the event. */
export function locateInMarkup(source: string, problem: Problem, reporter: Element): Range | undefined {
  const { path = "", line, column, message } = problem;
  const listed = LISTED_ACTION.exec(path);
  const label = TAG_LABEL.exec(path);
  const selector = [...reporter.querySelectorAll("[selector]")]
    .find((tag) => message.includes(`"${tag.getAttribute("selector")}"`));
  const element = (listed && reporter.querySelectorAll("stk-action")[Number(listed[1])]) ??
    (label && labelled(reporter, label)) ?? selector ?? reporter;
  const script = line && element.querySelector(":scope > script");
  if (script) return atPosition(source, line, column, rangeOf(script, source)?.end);
  const attribute = element === selector
    ? "selector"
    : listed?.[2] ?? /(?:^|attribute )([\w-]+)$/.exec(path)?.[1];
  return rangeOf(element, source, attribute?.replaceAll("_", "-"));
}
