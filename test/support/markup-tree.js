// HTML as a tree that the markup reader takes, with no DOM.

import { parseFragment } from "parse5";

/** parse5 parses as a browser does; this gives its tree the DOM's names. */
export function asNode({ nodeName, tagName, attrs, childNodes = [], value = "" }) {
  const children = childNodes.map(asNode);
  return {
    nodeType: tagName ? 1 : nodeName === "#text" ? 3 : 8,
    localName: tagName,
    attributes: attrs,
    childNodes: children,
    textContent: value + children.map((child) => child.textContent).join(""),
  };
}

export const stageNode = (children) =>
  asNode(parseFragment(`<stk-stage>${children}</stk-stage>`).childNodes[0]);
