// The manual's examples as pages of their own. The site shows them running, and the tests run the same pages.

import { marked } from "marked";
import type { Block } from "./markdown.ts";

export function isMarkup({ language }: Block): boolean {
  return language === "html" || language === "md";
}

/** Whether there is something to see. */
export function isLive(block: Block): boolean {
  return isMarkup(block) && /<stk-|^```stk/m.test(block.code);
}

/** A page for manual/examples/. Its addresses are relative to the site's root, which has dist/ and stickmen/. */
export function examplePage({ name, language, code }: Block): string {
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<base href="../../">
<title>Example ${name}</title>
<link rel="icon" href="data:,">
<style>body { margin: 1rem; font-family: system-ui, sans-serif }</style>
<script type="importmap">{ "imports": { "stk-kit": "./dist/stk.js" } }</script>
<script type="module" src="dist/stk.js"></script>
${language === "md" ? '<script type="module" src="dist/stk-fences.js"></script>' : ""}
<body>
${language === "md" ? marked.parse(code, { async: false }) : code}
`;
}
