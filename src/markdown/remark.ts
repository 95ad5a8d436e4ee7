// `stk-kit/remark`: writes a stage or a comic for each `stk` fence.

import { visit } from "unist-util-visit";
import { readFenceInfo } from "../format/fence.ts";
import type { Problem } from "../format/problem.ts";
import { type PluginOptions, printWarning } from "./options.ts";
import { storyElement } from "./story-element.ts";

/** As much of unified as the plugin uses, so that its types need no other package. */
interface Tree {
  type: string;
}

interface File {
  path?: string;
  toString(): string;
  message(reason: string, place?: { line: number; column: number }): unknown;
}

interface Code extends Tree {
  lang?: string | null;
  meta?: string | null;
  value: string;
  position?: { start: { line: number } };
}

/** A story that cannot be read throws an StkError that names the post and the line. */
export default function stk(
  { moves, onWarning = printWarning }: PluginOptions = {},
): (tree: Tree, file: File) => void {
  return (tree, file) => {
    const warn = (warning: Problem): void => {
      file.message(warning.message, { line: warning.line!, column: warning.column! });
      onWarning(warning);
    };
    visit(tree, "code", (node: Tree) => {
      const { lang, meta, value, position } = node as Code;
      const fence = readFenceInfo(`${lang ?? ""} ${meta ?? ""}`);
      if (!fence) return;
      const post = { path: file.path, source: String(file), moves, warn };
      const { tagName, properties, children } = storyElement(fence, value, position?.start.line ?? 1, post);
      // hast leaves out a boolean attribute whose value is "".
      const hProperties = Object.fromEntries(
        Object.entries(properties).map(([name, text]) => [name, text || true]),
      );
      // Not raw HTML, which MDX cannot take and remark-rehype drops by default.
      const data = { hName: tagName, hProperties, hChildren: children };
      Object.assign(node, { type: "paragraph", children: [], data });
    });
  };
}
