// Sorts out what is inside a <stk-rig>: a figure as JSON, actions, and content that `<stk-rig/>` swallowed.

export interface RigChildren {
  json?: string;
  /** The <stk-action> tags as text, to tell when they change. */
  actions: string;
  swallowed: boolean;
}

export function sortChildren(
  parent: Node,
  found: RigChildren = { actions: "", swallowed: false },
): RigChildren {
  for (const node of parent.childNodes) {
    if (node instanceof Text) found.swallowed ||= !!node.data.trim();
    if (!(node instanceof Element) || node.slot) continue;
    if (node.matches('script[type="application/json"]')) found.json = node.textContent!;
    else if (node.matches("stk-action")) found.actions += node.outerHTML;
    else if (node.matches("p")) sortChildren(node, found);
    else found.swallowed ||= !node.matches("br, script, template, stk-move");
  }
  return found;
}
