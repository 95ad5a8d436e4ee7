// Minifies the text of Lit's css`` and html`` templates, which script minifiers leave alone.

import { transform } from "esbuild";
import type { Plugin } from "rollup";
import ts from "typescript";
import { parse, walk } from "./syntax.ts";

export function minifyTemplates(): Plugin {
  return {
    name: "minify-templates",
    async transform(code, id) {
      if (!id.endsWith(".ts") || !/\b(css|html|svg)`/.test(code)) return null;
      const file = parse(code, id);
      const edits = await Promise.all(
        findTemplates(file).flatMap(({ tag, template }) => {
          const pieces = ts.isTemplateExpression(template)
            ? [template.head, ...template.templateSpans.map((span) => span.literal)]
            : [template];
          const isCss = tag.getText(file) === "css";
          if (!isCss && /<(pre|textarea)\b/.test(template.getText(file))) return [];
          return pieces.map(async (piece) => {
            const start = piece.getStart(file) + 1;
            const end = piece.end - (piece === pieces.at(-1) ? "`" : "${").length;
            const text = code.slice(start, end);
            return {
              start,
              end,
              text: isCss ? await minifyCss(text, pieces.length === 1) : minifyHtml(text),
            };
          });
        }),
      );
      return edits.sort((one, other) => other.start - one.start)
        .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
    },
  };
}

function findTemplates(file: ts.SourceFile): ts.TaggedTemplateExpression[] {
  const found: ts.TaggedTemplateExpression[] = [];
  walk(file, (node) => {
    if (ts.isTaggedTemplateExpression(node) && /^(css|html|svg)$/.test(node.tag.getText())) found.push(node);
  });
  return found;
}

/** A line break becomes a space, not nothing, since white space between inline elements shows. */
function minifyHtml(text: string): string {
  return text.replace(/\s*\n\s*/g, " ");
}

/** Only a whole sheet can be parsed. A backslash means one thing in the template and another in CSS. */
async function minifyCss(text: string, whole: boolean): Promise<string> {
  if (whole && !text.includes("\\")) {
    const { code, warnings } = await transform(text, { loader: "css", minify: true, charset: "utf8" });
    if (!warnings.length && !code.includes("\\")) return code.trim();
  }
  return text.replace(/\/\*.*?\*\//gs, "").replace(/([{};])\s*\n\s*/g, "$1").replace(/\s*\n\s*/g, " ");
}
