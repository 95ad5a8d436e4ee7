// Finds a `stk` fence again in the HTML that site generators and highlighters make of it. No DOM.

import { type Fence, FENCE_WORDS, readFenceInfo } from "./fence.ts";
import type { MarkupNode } from "./markup.ts";

export interface NestedNode extends MarkupNode {
  readonly parentElement: NestedNode | null;
}

export interface CodeBlock<Node> extends Fence {
  story: string;
  /** The <pre>, or the outermost wrapper that belongs to it, with its copy button and its label. */
  outer: Node;
}

const MOST_WRAPPERS = 3;
const LANGUAGE_CLASS = /^(?:language|lang|highlight)-(.*)/;
const TOOLBAR_CLASS = /^(code-toolbar|expressive-code)$/;
const FRAME_CLASS = /^(highlight|sourceCode)$/;
const LINE_NUMBER_CLASS = /^((rouge-)?gutter|linenos?|lnt?|line-number|hljs-ln-numbers)$/;

function attributeOf({ attributes = [] }: MarkupNode, name: string): string {
  return [...attributes].find((attribute) => attribute.name === name)?.value ?? "";
}

const classesOf = (node: MarkupNode): string[] => attributeOf(node, "class").split(/\s+/);
const hasClass = (node: MarkupNode, name: RegExp): boolean => classesOf(node).some((each) => name.test(each));
const elementsIn = (node: MarkupNode): MarkupNode[] =>
  [...node.childNodes].filter((child) => child.localName);

function languageOf(node: MarkupNode, isCode: boolean): string | undefined {
  const classes = classesOf(node);
  return [
    ...["data-lang", "data-language"].map((name) => attributeOf(node, name)),
    ...classes.map((name) => LANGUAGE_CLASS.exec(name)?.[1] ?? ""),
    // GitHub writes <pre lang="stk">, and Pandoc <pre class="stk">.
    ...isCode ? [attributeOf(node, "lang"), ...classes] : [],
  ].find(readFenceInfo);
}

/** Highlighters end a line with a newline, a <br> or a block of its own. */
function textOf(node: MarkupNode): string {
  if (node.nodeType === 3) return node.textContent!;
  const { localName: name } = node;
  if (name === "br") return "\n";
  if (!name || name === "button" || hasClass(node, LINE_NUMBER_CLASS)) return "";
  const text = Array.from(node.childNodes, textOf).join("");
  return (name === "div" || name === "tr") && !text.endsWith("\n") ? `${text}\n` : text;
}

/** Undefined unless the <pre> holds a story. */
export function readCodeBlock<Node extends NestedNode>(pre: Node): CodeBlock<Node> | undefined {
  const code = elementsIn(pre).find(({ localName }) => localName === "code") ?? pre;
  let language = languageOf(code, true) ?? languageOf(pre, true);
  let outer: NestedNode = pre;
  for (let depth = 0, node = pre.parentElement; depth < MOST_WRAPPERS; depth++, node = node.parentElement) {
    if (node?.localName !== "div" && node?.localName !== "figure") break;
    const own = languageOf(node, false);
    language ??= own;
    const isFrame = hasClass(node, FRAME_CLASS) && elementsIn(node).every((child) => child === outer);
    if (own || isFrame || hasClass(node, TOOLBAR_CLASS)) outer = node;
  }
  if (!language) return undefined;
  const words = [...new Set([code, pre])].flatMap((node) => [
    attributeOf(node, "data-meta"),
    ...classesOf(node).filter((name) => FENCE_WORDS.includes(name)),
  ]);
  return { ...readFenceInfo([language, ...words].join(" "))!, story: textOf(code), outer: outer as Node };
}
