// What "Copy embed" gives: some markup, after the script tag that makes it work.

const KIT_SCRIPT = /\/stk(-\w+)?\.js(?=$|[?#])/;

/** The address of the kit as this page loads it, else where a copied dist/ would have it. */
function kitAddress(): string {
  const script = [...document.scripts].find(({ src }) => KIT_SCRIPT.test(src));
  return script?.src.replace(KIT_SCRIPT, "/stk.js") ?? "dist/stk.js";
}

export function embedSnippet(markup: string): string {
  const address = kitAddress().replaceAll("&", "&amp;");
  return `<script type="module" src="${address}"></script>\n${markup}\n`;
}
