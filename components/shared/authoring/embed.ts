// What "Copy embed" gives: some markup, after the script tag that makes it work.

import { localize } from "../strings.ts";
import { copyText, saveFile } from "./files.ts";
import type { Notices } from "./notices.ts";

const KIT_SCRIPT = /\/stk(-\w+)?\.js(?=$|[?#])/;

/** The address of the kit as this page loads it, else where a copied dist/ would have it. */
function kitAddress(): string {
  const script = [...document.scripts].find(({ src }) => KIT_SCRIPT.test(src));
  return script?.src.replace(KIT_SCRIPT, "/stk.js") ?? "dist/stk.js";
}

function embedSnippet(markup: string): string {
  const address = kitAddress().replaceAll("&", "&amp;");
  return `<script type="module" src="${address}"></script>\n${markup}\n`;
}

/** Copies the snippet and says so, or offers it as a file where the browser allows no copying. */
export async function copyEmbed(markup: string, notices: Notices): Promise<void> {
  const snippet = embedSnippet(markup);
  if (await copyText(snippet)) {
    return notices.show({ text: localize("Copied. Paste it into your page's HTML.") });
  }
  const run = (): void => saveFile("embed.html", snippet, "text/html");
  notices.show({
    kind: "error",
    text: localize("The browser did not allow copying."),
    actions: [{ id: "save-embed", label: localize("Save as a file"), run }],
  });
}
