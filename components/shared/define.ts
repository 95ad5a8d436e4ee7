// Registers an element. Harmless when the script is loaded twice, and where there is no DOM.

export const KIT_TAGS: string[] = [];

export function define(tag: string, element: CustomElementConstructor): void {
  KIT_TAGS.push(tag);
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
