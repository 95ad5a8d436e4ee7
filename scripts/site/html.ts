// Pieces of HTML that the demo's pages and the manual's share.

import { readFileSync } from "node:fs";
import { tokenize } from "../../demo/scripts/tokenize.ts";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** `name` tells a screen reader what the button copies. */
export function codeBlock(code: string, language = "html", name = ""): string {
  const spans = tokenize(code.trimEnd(), language).map(({ text, kind }) =>
    kind ? `<span class="${kind}">${escapeHtml(text)}</span>` : escapeHtml(text)
  );
  const label = name && ` aria-label="Copy the markup for ${escapeHtml(name)}"`;
  const scrolls = code.trimEnd().includes("\n") ? ' class="lines" tabindex="0"' : "";
  return `<div class="code"><pre${scrolls}><code>${spans.join("")}</code></pre>` +
    `<button type="button" class="copy"${label}>Copy</button></div>`;
}

/** A file of demo/parts, for the page at `path`. Its addresses are relative to the site's root. */
export function part(name: string, path: string): string {
  const up = "../".repeat(path.split("/").length - 1);
  return readFileSync(`demo/parts/${name}.html`, "utf8").replace(
    /\b(href|src)="([^"#]+)"/g,
    (_, attribute, address) => {
      const isHere = address === path || address.endsWith("/") && path.startsWith(address);
      return `${attribute}="${up}${address}"${isHere ? ' aria-current="page"' : ""}`;
    },
  );
}
