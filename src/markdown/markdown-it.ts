// `stk-kit/markdown-it`: writes a stage or a comic for each `stk` fence.

import { readFenceInfo } from "../format/fence.ts";
import { type PluginOptions, printWarning } from "./options.ts";
import { type HtmlElement, storyElement } from "./story-element.ts";

/** As much of markdown-it as the plugin uses, so that its types need no other package. */
interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: State) => void): void } };
}

interface State {
  src: string;
  env: unknown;
  tokens: { type: string; info: string; content: string; map: number[] | null }[];
}

/** Eleventy gives `page.inputPath`, and VitePress `path`. */
function pathOf(env: unknown): string | undefined {
  const { page, path } = (env ?? {}) as { page?: { inputPath?: unknown }; path?: unknown };
  return [page?.inputPath, path].find((each) => typeof each === "string");
}

/** Braces too, since the HTML may go on to be a Vue template, and newlines, which a minifier would fold. */
function escape(text: string): string {
  return text.replace(/[&<>"{\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function toHtml(node: HtmlElement["children"][number]): string {
  if ("value" in node) return escape(node.value);
  const { tagName, properties, children } = node;
  const attributes = Object.entries(properties).map(([name, value]) => ` ${name}="${escape(value)}"`);
  const start = `<${tagName}${attributes.join("")}>`;
  return tagName === "img" ? start : `${start}${children.map(toHtml).join("")}</${tagName}>`;
}

/** A story that cannot be read throws an StkError that names the post and the line. */
export default function stk(
  markdown: MarkdownIt,
  { moves, onWarning: warn = printWarning }: PluginOptions = {},
): void {
  // The token stops being a fence, so no highlighter or wrapper that a generator adds gets to see it.
  markdown.core.ruler.push("stk", ({ src: source, env, tokens }) => {
    for (const token of tokens) {
      const fence = token.type === "fence" && readFenceInfo(token.info);
      if (!fence) continue;
      const line = (token.map?.[0] ?? 0) + 1;
      const element = storyElement(fence, token.content, line, { path: pathOf(env), source, moves, warn });
      token.type = "html_block";
      token.content = `${toHtml(element)}\n`;
    }
  });
}
