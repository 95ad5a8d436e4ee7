// A post's HTML, with everything on the line where it stands in the Markdown.

import MarkdownIt from "markdown-it";

export function renderInPlace(text: string): string {
  const markdown = new MarkdownIt({ html: true });
  const { renderer, options, utils: { escapeHtml } } = markdown;
  const tokens = markdown.parse(text, {});
  const preOf = (code: string, attributes = ""): string =>
    `<pre${attributes}><code>${escapeHtml(code.replace(/\n$/, ""))}</code></pre>`;
  let html = "";
  let newlines = 0;
  let line = 0;
  for (const [index, { type, map, nesting, info, content, children }] of tokens.entries()) {
    line = map?.[0] ?? line;
    // A start tag such as <p> goes on the line before, so that it moves no column.
    for (; newlines < line - Math.max(0, nesting); newlines++) html += "\n";
    const piece = type === "fence"
      ? preOf(content, ` data-lang="${escapeHtml(info)}"\n`)
      : type === "code_block"
      ? preOf(content)
      : type === "html_block"
      ? content.trimEnd()
      : type === "inline"
      ? renderer.renderInline(children!, options, {})
      : renderer.renderToken(tokens, index, options).trim();
    html += piece;
    newlines += piece.split("\n").length - 1;
  }
  return html;
}
