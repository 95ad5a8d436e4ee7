// What "Copy embed" gives: some markup, after the script tag that makes it work.

import { localize } from "../strings.ts";
import { copyText, saveFile } from "./files.ts";
import type { Notices } from "./notices.ts";

/** Relative, since this page's own copy of the kit may be on localhost, or on a host that sends no CORS header. */
const SCRIPT_TAG = `<script type="module" src="dist/stk.js"></script>`;

/** Copies the snippet and says what it needs, or offers it as a file where the browser allows no copying. */
export async function copyEmbed(markup: string, notices: Notices): Promise<void> {
  const snippet = `${SCRIPT_TAG}\n${markup}\n`;
  const needs = localize("Put the kit's dist folder next to that page, on your web server.");
  const kit = document.querySelector<HTMLAnchorElement>("a[data-stk-kit-download]");
  const download = kit
    ? [{ id: "download-kit", label: localize("Download the kit"), run: () => kit.click() }]
    : [];
  if (await copyText(snippet)) {
    const text = `${localize("Copied. Paste it into your page's HTML.")} ${needs}`;
    // With a list of actions, even an empty one, a notice stays until it is dismissed.
    return notices.show({ text, actions: download });
  }
  const run = (): void => {
    saveFile("embed.html", snippet, "text/html");
    notices.show({ text: `${localize("Saved as embed.html.")} ${needs}`, actions: download });
  };
  notices.show({
    kind: "error",
    text: localize("The browser did not allow copying."),
    actions: [{ id: "save-embed", label: localize("Save as a file"), run }],
  });
}
