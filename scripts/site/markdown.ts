// Reads a page of the manual as GitHub does, for the site and for the tests of the manual.

import Slugger from "github-slugger";
import { Marked, type Token } from "marked";
import { readdirSync, readFileSync } from "node:fs";
import { codeBlock } from "./html.ts";

export interface Block {
  /** Unique in the manual, such as `rig-2`. */
  name: string;
  language: string;
  code: string;
}

export interface ManualPage {
  /** From the root of the repository. */
  path: string;
  title: string;
  html: string;
  /** The ids of its headings. */
  anchors: string[];
  /** Its fenced blocks of code, in order. */
  blocks: Block[];
  /** Every token, nested ones too, in order. */
  tokens: Token[];
}

function plainText(tokens: Token[]): string {
  return tokens.map((token) =>
    "tokens" in token && token.tokens ? plainText(token.tokens) : "text" in token ? token.text : ""
  ).join("");
}

interface Rendering {
  /** What a link or a picture points at in the HTML; null leaves a link as plain words. */
  address?(href: string): string | null;
  /** HTML to follow a block of code. */
  afterBlock?(block: Block): string;
}

export function readPage(path: string, { address = (href) => href, afterBlock }: Rendering = {}): ManualPage {
  const page: ManualPage = { path, title: "", html: "", anchors: [], blocks: [], tokens: [] };
  const slugger = new Slugger();
  const marked = new Marked({
    walkTokens: (token) => void page.tokens.push(token),
    renderer: {
      heading({ tokens, depth }) {
        const id = slugger.slug(plainText(tokens));
        page.anchors.push(id);
        page.title ||= plainText(tokens);
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      code({ text, lang = "" }) {
        const name = `${path.replace(/^docs\/|\.md$/g, "")}-${page.blocks.length + 1}`;
        const block = { name, language: lang, code: text };
        page.blocks.push(block);
        return codeBlock(text, lang) + (afterBlock?.(block) ?? "");
      },
      link({ href, tokens }) {
        const [target, words] = [address(href), this.parser.parseInline(tokens)];
        return target === null ? words : `<a href="${target}">${words}</a>`;
      },
      image(token) {
        return this.constructor.prototype.image.call(this, { ...token, href: address(token.href) });
      },
    },
  });
  page.html = marked.parse(readFileSync(path, "utf8"), { async: false });
  return page;
}

export function manualPaths(): string[] {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md")).sort();
  return ["README.md", ...pages.map((name) => `docs/${name}`)];
}
