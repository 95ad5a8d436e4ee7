// What every page of the site has: the Copy buttons, and the link that skips the header.

import { copyText, find } from "../dom.ts";

const CONFIRMATION_MS = 1600;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element) || !target.matches(".copy")) return;
  const code = find("code", target.parentElement!);
  const isCopied = await copyText(code.textContent!);
  if (!isCopied) getSelection()?.selectAllChildren(code);
  target.ariaLive = "polite";
  target.textContent = isCopied ? "Copied" : "Selected";
  setTimeout(() => target.textContent = "Copy", CONFIRMATION_MS);
});

// Following the link would replace a shared scene in the address.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  const main = find("main");
  main.tabIndex = -1;
  main.focus();
});
