// How a story is told from a scene's JSON before either is read. Small enough for the elements' shells.

/** The `type` of a <script> that holds a story. */
export const STORY_TYPE = "text/stk";

/** Any `.txt` counts, since a bundler renames `a.story.txt` to `a.story-3f9c.txt` or turns it into a data: URL. */
export function isStoryUrl(url: string): boolean {
  return /^data:text\/plain|^[^?#]*\.(txt|mmd|mermaid)\s*([?#]|$)/i.test(url);
}

/** False for JSON, and for the page that a host sends for a wrong address, which the scene reader explains. */
export function looksLikeStory(text: string): boolean {
  return /^[^{<]/.test(text.replace(/^[ \t]*\/\/.*/gm, "").trimStart());
}
