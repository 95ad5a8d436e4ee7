// The base of the tags that only hold data. A property that a framework sets becomes the attribute of the
// same name, so attributes are all that a stage has to read and watch.

import { toAttributeText } from "../../src/format/markup-text.ts";

export class SceneTag extends HTMLElement {
  constructor() {
    super();
    // With no slot in it, the tag's text is never shown, whatever wraps the tag.
    this.attachShadow({ mode: "open" });
  }

  connectedCallback(): void {
    // Set before the element was defined, these hide the accessors.
    for (const [key, value] of Object.entries(this)) {
      if (key in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, key)) {
        Reflect.set(this, key, value);
      }
    }
  }
}

/** `names` are attributes with spaces between. Each gets a property, in camel case and as the scene spells it. */
export function reflectAttributes(tag: typeof SceneTag, names: string): void {
  for (const name of names.split(" ")) {
    const accessor = {
      configurable: true,
      get(this: Element): string | null {
        return this.getAttribute(name);
      },
      set(this: Element, value: unknown): void {
        if (value === null || value === undefined) this.removeAttribute(name);
        else if (name === "detail" && typeof value !== "string") {
          this.setAttribute(name, JSON.stringify(value));
        } else this.setAttribute(name, toAttributeText(value));
      },
    };
    for (
      const key of [
        name.replaceAll("-", "_"),
        name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      ]
    ) {
      Object.defineProperty(tag.prototype, key, accessor);
    }
  }
}
