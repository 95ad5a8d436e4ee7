// Serves built files as a plain static host would, and watches a page for anything that goes wrong.

import { fileResponse, serve } from "../../scripts/serve.ts";

/** `mounts` maps address prefixes to folders, and `pages` maps paths to HTML. */
export function serveBuilt(mounts, pages = {}) {
  return serve((request) => {
    const body = pages[new URL(request.url).pathname];
    if (!body) return fileResponse(mounts, request.url);
    return new Response(`<!doctype html><link rel="icon" href="data:,">${body}`, {
      headers: { "content-type": "text/html; charset=utf-8" },
    });
  });
}

/** A list that fills with the page's console output, uncaught errors and failed requests. */
export function complaintsOf(page) {
  const complaints = [];
  page.on("console", (message) => complaints.push(`${message.type()}: ${message.text()}`));
  page.on("pageerror", (error) => complaints.push(`uncaught: ${error.message}`));
  page.on("response", (response) => response.status() >= 400 && complaints.push(`failed: ${response.url()}`));
  return complaints;
}
