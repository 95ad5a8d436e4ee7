// CSS selectors, matched against the XML tree.

import { compile, type Options } from "css-select";
import { isTraversal, parse, type Selector as Token } from "css-what";
import type { XmlElement, XmlNode } from "@rgrove/parse-xml";
import { tagOf } from "./read-xml.ts";

export interface Selector {
  /** An id, a class or a tag that every match has, as `keysOf` writes it. */
  key: string;
  specificity: number;
  matches(element: XmlElement): boolean;
}

/** Matching recurses once for each part. */
const MAX_PARTS = 100;

export function keysOf(element: XmlElement): Set<string> {
  const { id = "", class: classes = "" } = element.attributes;
  return new Set(["*", tagOf(element), `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)]);
}

function keyOf(token: Token): string | undefined {
  if (token.type === "tag") return token.name;
  // Only `#a` and `.a` are marked "quirks", and not `[id=a]`.
  if (token.type === "attribute" && token.ignoreCase === "quirks") {
    return (token.name === "id" ? "#" : ".") + token.value;
  }
}

function specificityOf(tokens: Token[]): number {
  const weightOf = (token: Token): number => {
    if (token.type === "tag") return 1;
    if (token.type === "attribute") return keyOf(token)?.startsWith("#") ? 1e6 : 1e3;
    if (token.type !== "pseudo" || token.name === "where") return 0;
    return Array.isArray(token.data) ? Math.max(0, ...token.data.map(specificityOf)) : 1e3;
  };
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}

function countParts(tokens: Token[]): number {
  const inner = tokens.flatMap((token) =>
    token.type === "pseudo" && Array.isArray(token.data) ? token.data : []
  );
  return inner.reduce((count, selector) => count + countParts(selector), tokens.length);
}

/** `charge` is called for each step through the tree, and may throw to end a search that is too long. */
function adapterFor(charge: (work: number) => void): Options<XmlNode, XmlElement>["adapter"] {
  const charged = <Found extends { length: number } | undefined>(found: Found): Found => {
    charge(16 + (found?.length ?? 0));
    return found;
  };
  const getChildren = (node: XmlNode | null): XmlNode[] =>
    charged((node as XmlElement | null)?.children ?? []);
  return {
    isTag: (node): node is XmlElement => node.type === "element",
    getName: (element) => charged(tagOf(element)),
    getAttributeValue: ({ attributes }, name) => charged(attributes[name]),
    hasAttrib: ({ attributes }, name) => charged(attributes[name]) !== undefined,
    getParent: ({ parent }) => (charge(16), parent),
    getChildren,
    getSiblings: ({ parent }) => getChildren(parent),
    getText: (node) => charged((node as XmlElement).text ?? ""),
    removeSubsets: (nodes) => nodes,
  };
}

/** Undefined if any of the list cannot be read, since a browser then drops the whole rule. */
export function readSelectors(list: string, charge: (work: number) => void): Selector[] | undefined {
  const options = { xmlMode: true, relativeSelector: false, adapter: adapterFor(charge) };
  try {
    const selectors = parse(list);
    if (selectors.some((tokens) => countParts(tokens) > MAX_PARTS)) return undefined;
    return selectors.map((tokens) => {
      const keys = tokens.slice(tokens.findLastIndex(isTraversal) + 1).flatMap((token) => keyOf(token) ?? []);
      return {
        key: keys.at(-1) ?? "*",
        specificity: specificityOf(tokens),
        matches: compile([tokens], options),
      };
    });
  } catch {
    return undefined;
  }
}
