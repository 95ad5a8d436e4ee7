// The README and docs/ as pages of the site, under manual/.

import { posix } from "node:path";
import { escapeHtml, part } from "./html.ts";
import { examplePage, isLive } from "./live-examples.ts";
import { type Block, type ManualPage, manualPaths, readPage } from "./markdown.ts";

/** Where a file of the repository is on the site, from manual/. Null if it is not there. */
function siteAddress(path: string): string | null {
  if (path === "README.md") return "index.html";
  if (path === "docs/README.md") return "how-to.html";
  if (/^docs\/[^/]+\.md$/.test(path)) return path.slice("docs/".length).replace(/\.md$/, ".html");
  if (/^demo\/[\w-]+\.html$/.test(path)) return `../${posix.basename(path)}`;
  return /^(schemas|stickmen|docs\/images)\/./.test(path) ? `../${path}` : null;
}

function resultFrame(block: Block): string {
  if (!isLive(block)) return "";
  return `<div class="result"><iframe src="examples/${block.name}.html" loading="lazy"
title="The result of example ${block.name}"></iframe><button type="button">Run again</button></div>`;
}

function read(path: string): ManualPage {
  return readPage(path, {
    afterBlock: resultFrame,
    address(href) {
      if (/^(\w+:|#)/.test(href)) return href;
      const [file, anchor] = href.split("#");
      const address = siteAddress(posix.join(posix.dirname(path), file));
      return address && anchor ? `${address}#${anchor}` : address;
    },
  });
}

/** The rows of the table that ends the README. */
function contents({ tokens }: ManualPage): { href: string; text: string }[] {
  const table = tokens.findLastIndex(({ type }) => type === "table");
  return tokens.slice(table).flatMap((token) =>
    token.type === "link" && token.href.startsWith("docs/") ? [{ href: token.href, text: token.text }] : []
  );
}

export function manualPages(): [string, string][] {
  const pages = manualPaths().map(read);
  const links = [{ href: "README.md", text: "Overview" }, ...contents(pages[0])];
  const examples = pages.flatMap(({ blocks }) => blocks.filter(isLive))
    .map((block): [string, string] => [`manual/examples/${block.name}.html`, examplePage(block)]);
  return examples.concat(pages.map(({ path, title, html }) => {
    const address = `manual/${siteAddress(path)}`;
    const list = links.map(({ href, text }) =>
      `<li><a href="${siteAddress(href)}"${href === path ? ' aria-current="page"' : ""}>${text}</a></li>`
    );
    // A wide table scrolls, by keyboard too.
    const article = html.replaceAll("<table>", '<table tabindex="0">');
    return [
      address,
      `<!DOCTYPE html>
<html lang="en">
<head>
${part("head", address)}<title>${escapeHtml(title)} · stk-kit manual</title>
<link rel="stylesheet" href="../styles/manual.css">
<script type="module" src="../scripts/manual.js"></script>
</head>
<body>
${part("header", address)}<div class="manual wrap">
<main id="main">${article}</main>
<nav aria-label="Manual"><ul>${list.join("")}</ul></nav>
</div>
${part("footer", address)}</body>
</html>
`,
    ];
  }));
}
