// Tells a rig in a sentence from one that stands alone.

/** Whether an element stands right next to words, as in a sentence. */
export function isAmidText(element: Element): boolean {
  return (["previousSibling", "nextSibling"] as const).some((side) => {
    let node = element[side];
    // Frameworks leave comments and empty text nodes as markers.
    while (node && !(node instanceof Element) && !(node instanceof Text && node.data.trim())) {
      node = node[side];
    }
    return node instanceof Text;
  });
}
