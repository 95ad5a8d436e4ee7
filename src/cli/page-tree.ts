// HTML as the tree that the markup readers take, with the place of each tag.

import { defaultTreeAdapter, type DefaultTreeAdapterTypes, parse, type Token } from "parse5";
import type { NestedNode } from "../format/code-block.ts";
import { StkError } from "../format/problem.ts";

/** Browsers nest no deeper. */
const MAX_NESTING = 512;

export class PageNode implements NestedNode {
  readonly nodeType: number;
  readonly localName?: string;
  readonly attributes: Token.Attribute[];
  readonly childNodes: PageNode[];
  readonly parentElement: PageNode | null;
  /** Absent for a tag that the parser supplied, such as <body>. */
  readonly location?: Token.ElementLocation | null;
  #text: string;

  constructor(node: DefaultTreeAdapterTypes.Node, parent: PageNode | null = null) {
    const { tagName, attrs = [], childNodes = [] } = node as Partial<DefaultTreeAdapterTypes.Element>;
    this.location = node.sourceCodeLocation;
    this.#text = "value" in node ? node.value : "";
    this.nodeType = tagName ? 1 : "value" in node ? 3 : 8;
    this.localName = tagName;
    this.attributes = attrs;
    this.parentElement = parent;
    this.childNodes = childNodes.map((child) => new PageNode(child, this));
  }

  get textContent(): string {
    return this.#text + this.childNodes.map((child) => child.textContent).join("");
  }

  get place(): { line: number; column: number } {
    return { line: this.location?.startLine ?? 1, column: this.location?.startCol ?? 1 };
  }

  /** In the order of the page. It does not look inside what it has found. */
  find(wanted: (node: PageNode) => unknown): PageNode[] {
    return this.childNodes.flatMap((child) => wanted(child) ? child : child.find(wanted));
  }
}

export function parsePage(html: string): PageNode {
  // Counted while parsing, whose time grows with the square of the depth.
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: () => void depth--,
    onItemPush(item) {
      if (++depth <= MAX_NESTING) return;
      throw new StkError(`tags are nested more than ${MAX_NESTING} deep`, new PageNode(item).place);
    },
  };
  return new PageNode(parse(html, { sourceCodeLocationInfo: true, treeAdapter }));
}
