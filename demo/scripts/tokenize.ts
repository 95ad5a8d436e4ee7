// Splits code into pieces to colour, and finds the tags in markup. No DOM: the site's build uses it too.

export interface Token {
  text: string;
  kind?: string;
}

/** The name of a group is the kind of its token. */
const GRAMMARS: Record<string, RegExp> = {
  html:
    /(?<comment><!--[^]*?(?:-->|$))|(?<tag><\/?[a-z][\w-]*|(?<!=)\/?>)|(?<string>(?<==)(?:"[^"]*"|'[^']*'))|(?<key>(?<=\s)[\w:@.-]+(?==["'{]))/gi,
  json:
    /(?<key>"(?:[^"\\\n]|\\.)*"(?=\s*:))|(?<string>"(?:[^"\\\n]|\\.)*"?)|(?<tag>-?\d[\d.]*|true|false|null)/g,
  stk:
    /(?<comment>^[ \t]*(?:\/\/|%%).*)|(?<string>^[ \t]*# .*)|(?<key>^[ \t]*(?:title:|cast:|&|---|pause\b|sequenceDiagram)|\([^()\n]*\)(?=:)|-+>+)|(?<tag>(?<=^[ \t]*(?:& )?|> ?)[^\s:()>&-][^:()>\n-]*(?=(?:\([^()\n]*\))?:|-+>))/gim,
  js:
    /(?<comment>\/\/.*)|(?<string>"(?:[^"\\\n]|\\.)*"|`[^`]*`)|(?<tag>\b(?:import|from|export|const|let|await|async|function|return|new|if|for|while|class)\b)/g,
};
const ALIASES: Record<string, string> = { vue: "html", svelte: "html", md: "html", ts: "js", tsx: "js" };

/** The tokens' texts add up to `code`. */
export function tokenize(code: string, language: string): Token[] {
  const grammar = GRAMMARS[ALIASES[language] ?? language];
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of grammar ? code.matchAll(grammar) : []) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    tokens.push({ text: code.slice(end, index) }, { text, kind });
    end = index + text.length;
  }
  return [...tokens, { text: code.slice(end) }].filter(({ text }) => text);
}

/** `stk` is a story, or a Mermaid diagram. */
export function languageOf(source: string): "json" | "html" | "stk" {
  if (/^\s*\{/.test(source)) return "json";
  return /^\s*(<|$)|<\/stk-/.test(source) ? "html" : "stk";
}
