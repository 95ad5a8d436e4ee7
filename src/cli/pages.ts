// The stages, comics and `stk` fences of a Markdown or HTML file, read as a browser would read them.

import { MAX_COLUMNS } from "../comic/measures.ts";
import { readStory } from "../core/read-story.ts";
import { readMarkup } from "../core/scenes.ts";
import { readStageAttributes } from "../core/stage-attributes.ts";
import { FEATURES } from "../features/index.ts";
import { readMove } from "../features/moves/read-move.ts";
import { readMoveName, readMoveTag } from "../features/moves/read-move-tag.ts";
import { readCodeBlock } from "../format/code-block.ts";
import { decodeText, NOT_UTF8 } from "../format/decode-text.ts";
import { fenceWarnings, linesOf, placeInPost } from "../format/embedded-story.ts";
import { MAX_SCENE_BYTES } from "../format/limits.ts";
import { attributesOf, collectTags } from "../format/markup.ts";
import type { Move, MoveLibrary } from "../format/move.ts";
import { type Problem, problemAt, type ReadResult, StkError, toProblem } from "../format/problem.ts";
import { tooLarge } from "../format/reading.ts";
import { STORY_TYPE } from "../format/story-files.ts";
import { type Origin, readBytes, withLinkedFile } from "./files.ts";
import { renderInPlace } from "./markdown-html.ts";
import { report, reportWarnings } from "./output.ts";
import { type PageNode, parsePage } from "./page-tree.ts";
import { openSceneFile, type SceneDocument, stepPlacer } from "./scene-files.ts";

export interface PageStage {
  id?: string;
  line: number;
  /** Why it cannot be read here, with its place. */
  unreadable?: string;
  open(): Promise<SceneDocument>;
}

interface Page extends Origin {
  lines: string[];
  isMarkdown: boolean;
  library: MoveLibrary;
}

/** A story's text, and the lines of the page that it was written on. */
interface WrittenStory {
  story: string;
  firstLine: number;
  lastLine: number;
}

/** A stage, a comic or a fence. */
interface Stage {
  node: PageNode;
  tag: string;
  attributes: Record<string, string | undefined>;
  written?: WrittenStory;
}

/** Vue's bindings, whose values exist only in a browser. */
const BINDING = /^(:|v-(for|bind))/;

const START_TAG = /<stk-(stage|comic)\s/;

const isStage = ({ localName }: PageNode): boolean => localName === "stk-stage" || localName === "stk-comic";
const isCode = ({ localName }: PageNode): boolean => localName === "pre";
const at = (node: PageNode, message: string): Problem => problemAt(message, node.place);

function rethrow(error: unknown, place: (problem: Problem) => Problem): never {
  if (!(error instanceof StkError)) throw error;
  throw new StkError(place(toProblem(error)).message);
}

/** Reports a reader's warnings at their places in the page, and gives its value. */
function reportPlaced<Value>(
  file: string,
  { value, warnings }: ReadResult<Value>,
  place: (problem: Problem) => Problem,
): Value {
  return reportWarnings(file, { value, warnings: warnings.map(place) });
}

/** Reads a story, and restates what the reader says by the page's lines. */
async function readWritten(page: Page, node: PageNode, { story, firstLine, lastLine }: WrittenStory) {
  // Line breaks that were written as <br> or &#10; are none of the page's.
  const keepsLines = lastLine - firstLine + 1 >= linesOf(story.trimEnd()).length;
  const place = (problem: Problem): Problem =>
    problem.line && keepsLines
      ? placeInPost(problem, { story, postLines: page.lines, firstLine })
      : at(node, problem.message.replace(/^line /, "the story's line "));
  const read = await readStory(story, page.library).catch((error) => rethrow(error, place));
  const scene = reportPlaced(page.file, read, place);
  return { scene, placeStep: stepPlacer(read.lines, place) };
}

/** Markdown leaves a script alone only inside a block of HTML. Elsewhere `->` becomes `-&gt;`, and `# A` a heading. */
function storyInScript({ lines, isMarkdown }: Page, script: PageNode): WrittenStory {
  const { startTag, endLine: lastLine } = script.location!;
  const written = { story: script.textContent, firstLine: startTag!.endLine, lastLine };
  const isChanged = (text: string, index: number): boolean =>
    !lines[written.firstLine + index - 1]?.includes(text.trim());
  const changed = isMarkdown ? linesOf(written.story).findIndex(isChanged) : -1;
  if (changed < 0) return written;
  throw new StkError(
    "Markdown rewrites the story from here. Use a stk fence, or put the stage's start tag alone on its line " +
      "and no empty line inside",
    { line: written.firstLine + changed, column: 1 },
  );
}

async function readChildren(page: Page, node: PageNode): Promise<Pick<SceneDocument, "scene" | "placeStep">> {
  for (const pre of node.find(isCode).filter(({ textContent }) => textContent.includes("<stk-"))) {
    const cause =
      "these tags have become a block of code. Remove the empty line before them, or their indent";
    report(page.file, "warning", at(pre, cause).message);
  }
  const [script] = node.find((each) => each.localName === "script" && attributesOf(each).type === STORY_TYPE);
  const story = script && await readWritten(page, script, storyInScript(page, script));
  const { objects, rules, scripts, root } = collectTags(FEATURES, node);
  const tags = [root, ...objects, ...rules, ...scripts].flatMap((tag) => [tag, ...tag.actions]);
  const place = ({ message, path = "" }: Problem): Problem => {
    const tag = tags.find(({ label }) => path === label || path.startsWith(`${label},`));
    return at(tag?.node as PageNode ?? node, message);
  };
  const read = await readMarkup(
    node,
    page.library,
    () => Promise.resolve({ value: story.scene, warnings: [] }),
  )
    .catch((error) => rethrow(error, place));
  return { ...story, scene: reportPlaced(page.file, read, place) };
}

async function openStage(page: Page, { node, tag, attributes, written }: Stage): Promise<SceneDocument> {
  const { file, root, library } = page;
  const place = ({ message }: Problem): Problem => at(node, message);
  const document = written || !attributes.src
    ? {
      origin: { file, root, prefix: at(node, "").message },
      ...await (written ? readWritten(page, node, written) : readChildren(page, node)),
    }
    : await withLinkedFile(attributes.src, page, (linked) => openSceneFile({ file: linked, root }, library))
      .catch((error) => rethrow(error, place));
  const own = await readStageAttributes(tag, attributes).catch((error) => rethrow(error, place));
  const scene = { ...document.scene, ...reportPlaced(file, own, place) };
  const columns = Math.min(Math.floor(Number(attributes.columns)), MAX_COLUMNS);
  const comic = tag === "stk-comic" ? { columns: columns >= 1 ? columns : undefined } : undefined;
  return { ...document, kind: "scene", scene, comic };
}

function stageOfTag(node: PageNode): Stage {
  const attributes = attributesOf(node);
  const { story } = attributes;
  const span = node.location?.attrs?.story;
  const written = story && span ? { story, firstLine: span.startLine, lastLine: span.endLine } : undefined;
  return { node, tag: node.localName!, attributes, written };
}

function stageOfCode(file: string, node: PageNode): Stage | undefined {
  const block = readCodeBlock(node);
  if (!block) return undefined;
  for (const warning of fenceWarnings(block)) report(file, "warning", at(node, warning).message);
  const { tag, attributes, story } = block;
  const [text] = node.find(({ nodeType }) => nodeType === 3);
  const written = { story, firstLine: (text ?? node).place.line, lastLine: node.location!.endLine };
  return { node, tag, attributes, written: attributes.src && !story.trim() ? undefined : written };
}

/** The page's <stk-move> tags. Each is read when a scene first names it. */
function libraryOf(origin: Origin, tree: PageNode): MoveLibrary {
  const read = async (node: PageNode): Promise<Move> => {
    readMoveName(node);
    const src = attributesOf(node).src?.trim();
    const result: ReadResult<Move> = src
      ? await withLinkedFile(src, origin, async (file) => readMove(await readBytes(file)))
      : await readMoveTag(node);
    return reportPlaced(origin.file, result, ({ message }) => at(node, message));
  };
  return new Map(
    tree.find(({ localName }) => localName === "stk-move").map((node) => {
      let move: Promise<Move> | undefined;
      return [attributesOf(node).name?.trim() ?? "", () => move ??= read(node)];
    }),
  );
}

function warnOfBrokenTags(file: string, tree: PageNode): void {
  const isProse = ({ nodeType, localName = "" }: PageNode): boolean =>
    nodeType === 3 || /^(pre|code|script|textarea)$/.test(localName);
  for (const node of tree.find(isProse)) {
    const index = node.nodeType === 3
      ? linesOf(node.textContent).findIndex((line) => START_TAG.test(line))
      : -1;
    if (index < 0) continue;
    const cause =
      "this start tag is shown as text, since Markdown ends it at an empty line or a heading. Use a stk fence";
    report(file, "warning", problemAt(cause, { line: node.place.line + index, column: 1 }).message);
  }
}

export async function openPage(origin: Origin, isMarkdown: boolean): Promise<PageStage[]> {
  const { file } = origin;
  const bytes = await readBytes(file);
  if (bytes.length > MAX_SCENE_BYTES) throw new StkError(tooLarge(MAX_SCENE_BYTES));
  const { text, isGarbled } = decodeText(bytes);
  if (isGarbled) report(file, "warning", NOT_UTF8);
  const tree = parsePage(isMarkdown ? renderInPlace(text) : text);
  if (isMarkdown) warnOfBrokenTags(file, tree);
  const page: Page = { ...origin, lines: linesOf(text), isMarkdown, library: libraryOf(origin, tree) };
  return tree.find((node) => isStage(node) || isCode(node)).flatMap((node) => {
    const stage = isCode(node) ? stageOfCode(file, node) : stageOfTag(node);
    if (!stage) return [];
    const isBound = ({ attributes }: PageNode): boolean => attributes.some(({ name }) => BINDING.test(name));
    return {
      id: stage.attributes.id,
      line: node.place.line,
      unreadable: isBound(node) || node.find(isBound).length
        ? at(node, `a framework fills in this <${stage.tag}>, so stk cannot read it`).message
        : undefined,
      open: () => openStage(page, stage),
    };
  });
}
