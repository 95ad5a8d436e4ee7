// The playground: markup or a scene's JSON beside its live result, with each problem tied to its line.

import "stk-kit";
import type { Scene } from "stk-kit/core";
import { CodeField } from "../code-field.ts";
import { create, find, notify } from "../dom.ts";
import { LiveResult, type Report } from "../live-result.ts";
import { followSharedScene, offerToOpen, offerToShare } from "../sharing.ts";

const DRAFT_KEY = "stk-kit-site:playground";
const FIRST_EXAMPLE = "rules";
const TYPING_PAUSE_MS = 350;

const field = new CodeField(find(".code-field"));
const result = new LiveResult(find("#result"));
const problems = find("#problems");
const examples = find<HTMLSelectElement>("#examples");
const draft = find<HTMLOptionElement>("#draft");
let typing: ReturnType<typeof setTimeout> | undefined;

const report: Report = (kind, { message, range }) => {
  const item = create("li", kind, create("span", "", message));
  if (range) {
    const line = field.lineAt(range.start);
    const button = create("button", "", `Line ${line}`);
    button.addEventListener("click", () => field.select(range.start, range.end));
    item.prepend(button);
    field.mark(line, kind);
  }
  problems.append(item);
};

function run(): void {
  clearTimeout(typing);
  typing = undefined;
  problems.replaceChildren();
  field.clearMarks();
  result.show(field.value, report);
}

function open(name: string): void {
  examples.value = name;
  field.value = examples.selectedOptions[0].dataset.markup!;
  run();
}

function keepDraft(text: string): void {
  draft.dataset.markup = text;
  draft.hidden = draft.disabled = false;
}

async function scene(): Promise<Scene> {
  if (typing !== undefined) run();
  return (await result.stage()).scene!;
}

field.input.addEventListener("input", () => {
  keepDraft(field.value);
  draft.selected = true;
  notify();
  try {
    localStorage.setItem(DRAFT_KEY, field.value);
    // From now on a reload opens the draft.
    if (location.search || location.hash) history.replaceState(null, "", location.pathname);
  } catch {
    notify("This browser does not store your draft, so it will not survive a reload.");
  }
  clearTimeout(typing);
  typing = setTimeout(run, TYPING_PAUSE_MS);
});
examples.addEventListener("change", () => {
  notify();
  open(examples.value);
});
find("#run").addEventListener("click", run);
offerToShare(scene);
offerToOpen(find("#direct"), "director.html", scene);

try {
  const stored = localStorage.getItem(DRAFT_KEY);
  if (stored) keepDraft(stored);
} catch {
  // The first edit says so.
}

const isShared = await followSharedScene(async (scene) => {
  const option = find<HTMLOptionElement>("#linked");
  option.dataset.markup = (await import("stk-kit/core")).writeScene(scene);
  option.hidden = option.disabled = false;
  open(option.value);
});
if (!isShared) {
  const wanted = [new URLSearchParams(location.search).get("example"), draft.value, FIRST_EXAMPLE];
  open(
    wanted.find((name) => [...examples.options].some(({ value, disabled }) => value === name && !disabled))!,
  );
}
