// Where a stage or a comic gets its scene when no `scene` is set. It reads nothing, so a shell can ask.

import type { View } from "../../src/format/scene.ts";
import { isStoryUrl, STORY_TYPE } from "../../src/format/story-files.ts";
import { resolveUrl } from "../shared/resolve-url.ts";

export interface SourceHost extends HTMLElement {
  story?: string | null;
  src?: string;
  alt?: string;
  ground?: boolean | string;
  view?: View | string;
}

/** The address of the file to read, if `src` is the source. */
export function fileUrlOf({ story, src, baseURI }: SourceHost): string | undefined {
  if (story || !src) return;
  return resolveUrl(src, baseURI);
}

export function usesChildren({ story, src }: SourceHost): boolean {
  return !story && !src;
}

export function hasStory(host: SourceHost): boolean {
  const { story, src } = host;
  return !!story || (src ? isStoryUrl(src) : !!host.querySelector(`script[type="${STORY_TYPE}"]`));
}
