// The playground: a story, markup or a scene's JSON beside its live result, with each problem tied to its line.

import "stk-kit";
import type { StkStage } from "stk-kit";
import type { Scene } from "stk-kit/core";
import { CodeField } from "../code-field.ts";
import { copyText, create, find, notify } from "../dom.ts";
import { DRAFT, Drafts } from "../drafts.ts";
import { offerToExport } from "../exporting.ts";
import { LiveResult, type Report } from "../live-result.ts";
import { followSharedScene, offerToOpen, offerToShare, sceneOf } from "../sharing.ts";
import { languageOf } from "../tokenize.ts";

const FIRST_EXAMPLE = "secret";
const TYPING_PAUSE_MS = 350;
const SCRIPT_TAG = `<script type="module" src="dist/stk.js"></script>`;
const TIME = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

const field = new CodeField(find(".code-field"));
const result = new LiveResult(find("#result"));
const drafts = new Drafts();
const [problems, news, recent] = [find("#problems"), find("#news"), find("#recent")];
const examples = find<HTMLSelectElement>("#examples");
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
  find("#cheat-sheet").hidden = languageOf(field.value) !== "stk";
  result.show(field.value, report);
}

function open(id: string): void {
  examples.value = id;
  field.value = examples.selectedOptions[0].dataset.markup!;
  news.replaceChildren();
  run();
}

function offer(option: HTMLOptionElement, text: string): HTMLOptionElement {
  option.dataset.markup = text;
  option.hidden = option.disabled = false;
  return option;
}

function listDrafts(): void {
  if (drafts.own !== null) offer(find("#draft"), drafts.own);
  recent.replaceChildren(
    ...drafts.recent().map(({ id, name, text, time }) => {
      const option = offer(new Option(`${name} (${TIME.format(time)})`, id), text);
      option.dataset.name = name;
      return option;
    }),
  );
  recent.hidden = !recent.children.length;
}

function saveEdit(): void {
  const [{ value: openId, text, dataset: { name = text } }] = examples.selectedOptions;
  const { id, isStored } = drafts.save({ id: openId, name, text: field.value });
  listDrafts();
  examples.value = id;
  news.textContent = id === DRAFT ? "" : "These changes are kept under Recent work. Your draft is as it was.";
  if (!isStored) return notify("This browser did not store your changes, so they will not survive a reload.");
  notify();
  // From now on a reload opens this text.
  const search = id === DRAFT ? "" : `?${new URLSearchParams({ example: id })}`;
  if (location.search !== search || location.hash) history.replaceState(null, "", location.pathname + search);
}

function loadedResult(): Promise<HTMLElement> {
  if (typing !== undefined) run();
  return result.loaded();
}

async function firstStage(): Promise<StkStage> {
  const stage = (await loadedResult()).querySelector("stk-stage");
  if (!stage) throw new Error("That takes a scene. Put the rigs inside a <stk-stage> first.");
  return stage;
}

const firstScene = async (): Promise<Scene> => sceneOf(await firstStage());

function markupOf(source: string): string {
  const language = languageOf(source);
  if (language === "html") return source;
  if (language === "stk" && /<!--|<\/?script/i.test(source)) {
    const story = source.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return `<stk-stage autoplay controls story="${story}"></stk-stage>`;
  }
  const script = language === "stk"
    ? `<script type="text/stk">\n${source}\n</script>`
    : `<script type="application/json">${source.replaceAll("<", "\\u003c")}</script>`;
  return `<stk-stage autoplay controls>\n${script}\n</stk-stage>`;
}

async function copyEmbed(): Promise<void> {
  const markup = markupOf(field.value.replace(/^\s*\n/, "").trimEnd());
  if (!await copyText(`${markup.includes(SCRIPT_TAG) ? "" : `${SCRIPT_TAG}\n`}${markup}\n`)) {
    return notify("The browser did not allow copying. Select the markup and copy it yourself.");
  }
  const folders = markup.includes("stickmen/") ? "dist and stickmen folders" : "dist folder";
  news.replaceChildren(
    `Copied. Paste it into your page's HTML. Put the kit's ${folders} next to that page, on your web server. `,
    find("[data-stk-kit-download]").cloneNode(true),
  );
}

field.input.addEventListener("input", () => {
  saveEdit();
  clearTimeout(typing);
  typing = setTimeout(run, TYPING_PAUSE_MS);
});
examples.addEventListener("change", () => {
  notify();
  open(examples.value);
});
find("#run").addEventListener("click", run);
find("#embed").addEventListener("click", copyEmbed);
offerToShare(async () => {
  await loadedResult();
  const language = languageOf(field.value);
  if (language === "json") return { scene: await firstScene() };
  return language === "stk" ? { story: field.value } : { markup: field.value };
});
offerToExport(firstStage);
offerToOpen(find("#direct"), "director.html", firstScene);
listDrafts();

const isShared = await followSharedScene(async (shared) => {
  const text = "scene" in shared
    ? (await import("stk-kit/core")).writeScene(shared.scene)
    : "story" in shared
    ? shared.story
    : shared.markup;
  open(offer(find("#linked"), text).value);
});
if (!isShared) {
  const wanted = [new URLSearchParams(location.search).get("example"), DRAFT, FIRST_EXAMPLE];
  open(wanted.find((id) => [...examples.options].some(({ value, disabled }) => value === id && !disabled))!);
}
