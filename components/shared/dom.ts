// Builds and updates the few nodes of a stage and its controls. Templates would cost every reader lit-html,
// and allocate on every frame.

/** Null, undefined and false take an attribute away. */
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function setAttributes<Target extends Element>(element: Target, attributes: Attributes): Target {
  for (const name in attributes) {
    const value = attributes[name] ?? false;
    const text = value === true ? "" : String(value);
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function createSvg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** Keeps an element at the end of a parent, or out of the page. */
export function showIn(parent: ParentNode, element: Element, isShown: boolean): void {
  if (!isShown) element.remove();
  else if (!element.parentNode) parent.append(element);
}
