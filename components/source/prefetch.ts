// Asks for a source's file and its reader beside the element's own code, and not a round of requests after it.

import { lazy } from "../../src/lazy.ts";
import { fetchShared } from "./fetch-shared.ts";
import { fileUrlOf, hasStory, type SourceHost } from "./source-kind.ts";

export const loadStories = lazy(() => import("./story-source.ts"));

/** The file is kept until `loading` settles. Reading the source reports any failure. */
export function prefetchSource(host: SourceHost, loading: Promise<unknown>): void {
  const url = fileUrlOf(host);
  Promise.allSettled([url && fetchShared(url, loading), hasStory(host) && loadStories()]);
}
