// A story as the site shows it: a stage that plays it, over its comic.

import { create } from "./dom.ts";

export function storyView(story: string): HTMLElement[] {
  return [
    Object.assign(create("stk-stage"), { story, autoplay: true, controls: true }),
    Object.assign(create("stk-comic"), { story }),
  ];
}
