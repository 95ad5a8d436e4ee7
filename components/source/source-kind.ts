// Where a stage or a comic gets its scene when no `scene` is set. It reads nothing, so a shell can ask.

import type { View } from "../../src/format/scene.ts";
import { isStoryUrl, STORY_TYPE } from "../../src/format/story-files.ts";

export interface SourceHost extends HTMLElement {
  story?: string | null;
  src?: string;
  alt?: string;
  ground?: boolean | string;
  view?: View | string;
}

export function usesChildren({ story, src }: SourceHost): boolean {
  return !story && !src;
}

export function hasStory(host: SourceHost): boolean {
  const { story, src } = host;
  return !!story || (src ? isStoryUrl(src) : !!host.querySelector(`script[type="${STORY_TYPE}"]`));
}
