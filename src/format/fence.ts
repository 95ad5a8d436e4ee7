// What the words after a Markdown fence ask for, as in "stk comic" or "stk stepwise speed=2".

export interface Fence {
  tag: "stk-stage" | "stk-comic";
  attributes: Record<string, string>;
  /** Words that are not among FENCE_WORDS, and set nothing. */
  unknown: string[];
}

/** A fixed list, since Markdown may come from a site's visitors, and `onclick` or `v-html` would run their code. */
export const FENCE_WORDS = [
  ...["comic", "poster", "autoplay", "controls", "loop", "stepwise", "scroll-driven", "speed", "progress"],
  ...["src", "alt", "columns", "view", "ground", "duration", "theme", "editable", "persist"],
  ...["id", "class", "lang", "dir"],
];

/** Commas and braces separate words too: most Markdown tools keep only what comes before the first space. */
const WORD = /([^\s,{}=]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s,{}]*)))?/g;

/** Undefined for a fence in any other language. */
export function readFenceInfo(info: string): Fence | undefined {
  const [, rest] = /^\s*stk(?:-(?=comic\b)|(?![^\s,{]))(.*)/is.exec(info) ?? [];
  if (rest === undefined) return undefined;
  const words = new Map<string, string>();
  const unknown: string[] = [];
  for (const [, written, ...values] of rest.matchAll(WORD)) {
    const name = written.toLowerCase();
    if (FENCE_WORDS.includes(name)) words.set(name, values.join(""));
    else unknown.push(written);
  }
  const isComic = (words.get("comic") ?? "false") !== "false";
  words.delete("comic");
  const attributes = { ...!isComic && { autoplay: "", controls: "" }, ...Object.fromEntries(words) };
  for (const name of ["autoplay", "controls"] as const) {
    if (attributes[name] === "false") delete attributes[name];
  }
  return { tag: isComic ? "stk-comic" : "stk-stage", attributes, unknown };
}
