// Registers an element. Harmless when the script is loaded twice, and where there is no DOM.

export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
